#include "bots/suspicions.hpp"

#include <algorithm>

#include "scenario/objectives.hpp"

namespace grapeshot {
namespace {

/// A secret that has been struck out of the view is for no side.
bool is_withheld(const Objective& objective) { return objective.side == ""; }

/// As much as the best prize that is known, since nobody goes out of his way for less.
int likely_points(const Setup& setup) {
  return std::max(1, std::ranges::max(setup.objectives, {}, &Objective::points).points);
}

TableEdge edge_nearest(const Setup& setup, Point at) {
  using enum TableEdge;
  return std::ranges::min({north, east, south, west}, {}, [&](TableEdge edge) {
    return squared_distance(at, goal_of(setup, {.kind = ObjectiveKind::exit, .edge = edge}, at));
  });
}

}  // namespace

std::vector<Objective> suspected_objectives(const Position& now) {
  const Setup& setup = now.setup;
  std::vector<Objective> suspected;
  if (std::ranges::none_of(setup.objectives, is_withheld)) return suspected;
  for (std::size_t thing = 0; thing < setup.things.size(); ++thing) {
    const auto bearer = now.progress.things[thing].bearer;
    if (!bearer || setup.wants(now.census[*bearer].side, thing)) continue;
    suspected.push_back({.kind = ObjectiveKind::carry,
                         .points = likely_points(setup),
                         .side = setup.sides[now.census[*bearer].side.index()].name,
                         .thing = setup.things[thing].name,
                         .edge = TableEdge::any});
  }
  for (const CountedFigure& figure : now.census.figures) {
    const auto lets_it_leave = [&](const Objective& objective) {
      return objective.kind == ObjectiveKind::exit && setup.paid_for(figure.side, objective);
    };
    if (figure.where != Whereabouts::left || figure.side.index() >= setup.lineup.seats ||
        std::ranges::any_of(setup.objectives, lets_it_leave) || std::ranges::any_of(suspected, lets_it_leave))
      continue;
    suspected.push_back({.kind = ObjectiveKind::exit,
                         .points = 1,
                         .side = setup.sides[figure.side.index()].name,
                         .edge = edge_nearest(setup, figure.base.centre)});
  }
  return suspected;
}

}  // namespace grapeshot
