#include "scenario/position.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "table/crowd.hpp"
#include "table/polygon.hpp"

namespace grapeshot {

FigureIds Position::figures_of(const Force& force, Whereabouts where) const {
  const auto serves_it = [&](const CountedFigure& figure) {
    return std::ranges::any_of(setup.lineup.forces,
                               [&](const Force& it) { return it.aboard == force.vessel && it.group == figure.force; });
  };
  return census.those_that([&](const CountedFigure& figure) {
    if (figure.where != where) return false;
    if (!force.vessel) return figure.force == force.group;
    return census[*force.vessel].on_land ? serves_it(figure) : figure.aboard == force.vessel;
  });
}

FigureIds Position::figures_in(const Area& area) const {
  return census.those_that(
      [&](const CountedFigure& figure) { return figure.is_on_table() && contains(area.points, figure.base.centre); });
}

bool Position::is_engaged(FigureId id) const {
  const CountedFigure& figure = census[id];
  return !is_at_real_table() && std::ranges::any_of(census.figures, [&](const CountedFigure& other) {
    return other.holds && !are_friends(other.side, figure.side) && touching(terrain, figure.base, other.base);
  });
}

std::optional<std::size_t> Position::load_of(FigureId id) const {
  const auto found = std::ranges::find(progress.things, id, &Thing::bearer);
  if (found == progress.things.end()) return std::nullopt;
  return found - progress.things.begin();
}

std::optional<Base> Position::part_at_goal(FigureId id, const Objective& objective) const {
  const CountedFigure& figure = census[id];
  if (has_reached(setup, objective, figure.base)) return figure.base;
  if (!figure.aboard) return std::nullopt;
  for (const Point corner : outline(census[*figure.aboard].hull)) {
    if (has_reached(setup, objective, {corner, 0_in})) return Base{corner, 0_in};
  }
  return std::nullopt;
}

Point Position::middle_of(const FigureIds& figures) const {
  Points places;
  places.reserve(figures.size());
  for (const FigureId id : figures) places.push_back(census[id].base.centre);
  return middle(places);
}

Picks Position::picks_of(const FigureIds& figures) const {
  Picks picks;
  picks.reserve(figures.size());
  for (const FigureId id : figures) picks.push_back({id.stored(), capitalised(name(id)), {}, census[id].side});
  return picks;
}

}  // namespace grapeshot
