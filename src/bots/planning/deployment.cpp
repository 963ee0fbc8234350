// T24: where `regular` sets a force out.

#include <algorithm>

#include "bots/planning/errands.hpp"
#include "scenario/steps.hpp"
#include "table/polygon.hpp"

namespace grapeshot {

namespace {

/// Each force that is already making for a piece of loot makes it seem this much farther off.
constexpr Length for_each_rival = 8_in;

/// The piece that is soonest reached from the area, least fought over, and nearest to the side's other forces.
Point loot_for(const Position& now, const Force& deploying, const Points& area) {
  Points claimed;
  Points friends;
  for (const std::size_t index : now.progress.story.deployed) {
    const Force& other = now.setup.lineup.forces.at(index);
    const FigureIds figures = now.figures_of(other, Whereabouts::on_table);
    if (figures.empty()) continue;
    const Point at = now.middle_of(figures);
    claimed.push_back(std::ranges::min(now.loot, {}, [&](Point loot) { return squared_distance(loot, at); }));
    if (other.side == deploying.side) friends.push_back(at);
  }
  return std::ranges::min(now.loot, {}, [&](Point loot) {
    return distance(nearest_in(area, loot), loot) + (for_each_rival * std::ranges::count(claimed, loot)) +
           (friends.empty() ? 0_in : distance(middle(friends), loot) / 4);
  });
}

}  // namespace

/// It stands as near to its errand as the area allows, or to some loot where the game has that of its own.
Order Deploy::regular(const Position& now, SideId /*asked*/) const {
  const Force& deploying = now.setup.lineup.forces.at(force);
  const FigureIds figures = now.figures_of(deploying, Whereabouts::on_table);
  if (figures.empty()) return {.verb = table_verb::end};
  const std::vector<planning::Errand> errands = planning::errands_of(now, side, {.hunts = now.loot.empty()});
  const Points& area = now.setup.area_named(deploying.deploy.value()).points;
  Point goal;
  if (const planning::Errand* errand = planning::errand_for(errands, figures.front())) {
    goal = errand->to;
  } else if (!now.loot.empty()) {
    goal = loot_for(now, deploying, area);
  } else {
    return {.verb = table_verb::end};
  }
  return {.verb = table_verb::deploy, .to = nearest_in(area, goal)};
}

}  // namespace grapeshot
