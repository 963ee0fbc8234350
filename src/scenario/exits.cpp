// T27: figures that leave the table for an `exit` objective.

#include <algorithm>

#include "scenario/stage.hpp"
#include "scenario/story_events.hpp"

namespace grapeshot {
namespace {

bool is_at_exit(const Position& now, FigureId id, const Objective& objective) {
  const CountedFigure& figure = now.census[id];
  return objective.kind == ObjectiveKind::exit && figure.is_on_table() && figure.on_strength &&
         now.setup.has(figure.side, objective) && now.part_at_goal(id, objective);
}

bool can_leave(const Position& now, FigureId id) {
  const CountedFigure& figure = now.census[id];
  const auto lingers = [&](const Lingerer& it) { return it.figure == id && it.at == figure.base.centre; };
  const auto is_a_boarder = [&](const CountedFigure& other) {
    return figure.aboard && other.aboard == figure.aboard && other.holds && !now.are_friends(other.side, figure.side);
  };
  return figure.obeys && std::ranges::none_of(now.progress.story.lingerers, lingers) && !now.is_engaged(id) &&
         std::ranges::none_of(now.census.figures, is_a_boarder);
}

/// With the rest of their forces, in a game where those never part.
FigureIds with_comrades(const Position& now, const FigureIds& figures) {
  if (!now.setup.lineup.acts_as_one) return figures;
  return now.census.those_that([&](const CountedFigure& other) {
    return other.is_on_table() &&
           std::ranges::any_of(figures, [&](FigureId id) { return now.census[id].force == other.force; });
  });
}

}  // namespace

bool find_leavers(const Stage& stage, const Position& now) {
  for (std::size_t o = 0; o < stage.setup.objectives.size(); ++o) {
    FigureIds leavers;
    for (std::size_t i = 0; i < now.census.figures.size() && stage.setup.objectives[o].kind == ObjectiveKind::exit;
         ++i) {
      const FigureId id{i};
      const bool goes_with_them = leavers.empty() || now.census[id].side == now.census[leavers.front()].side;
      if (goes_with_them && is_at_exit(now, id, stage.setup.objectives[o]) && can_leave(now, id)) leavers.push_back(id);
    }
    if (leavers.empty()) continue;
    stage.then(Leave{o, std::move(leavers)});
    return true;
  }
  return false;
}

void let_linger(const Stage& stage, const Position& now, const FigureIds& figures) {
  for (const FigureId id : figures) {
    if (std::ranges::any_of(stage.setup.objectives, [&](const Objective& it) { return is_at_exit(now, id, it); })) {
      stage.progress.story.lingerers.push_back({id, now.census[id].side, now.census[id].base.centre});
    }
  }
}

void Leave::run(const Stage& stage) const {
  const Position now = stage.now();
  const Objective& exit = stage.setup.objectives.at(objective);
  const FigureIds leavers = with_comrades(now, figures);
  const SideId side = now.census[leavers.front()].side;
  for (const FigureId id : leavers) {
    if (const auto load = now.load_of(id)) put_down(stage, now, *load);
  }
  const int points = exit.points * static_cast<int>(leavers.size());
  stage.progress.banked.push_back({side, objective, points});
  stage.journal.add(Exited{side, leavers});
  stage.journal.add(AimPaid{side, label_of(exit), points}, exit.secret == true ? std::optional{side} : std::nullopt);
  stage.forces->take_off(leavers);
  const Position after = stage.now();
  for (std::size_t i = 0; i < now.census.vessels.size(); ++i) {
    const auto is_aboard = [&](const CountedFigure& figure) {
      return figure.is_on_table() && figure.aboard == VesselId{i};
    };
    if (std::ranges::any_of(now.census.figures, is_aboard) && std::ranges::none_of(after.census.figures, is_aboard)) {
      stage.forces->take_off(VesselId{i});
    }
  }
  stage.then(Settle{});
}

}  // namespace grapeshot
