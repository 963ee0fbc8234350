// T24: where `regular` sets a force out.

#include <algorithm>

#include "bots/planning/errands.hpp"
#include "scenario/steps.hpp"
#include "table/polygon.hpp"

namespace grapeshot {

/// It stands as near to its errand as the area allows. Where the game has loot of its own, each of a side's forces
/// makes for another piece, the nearest first.
Order Deploy::regular(const Position& now, SideId /*asked*/) const {
  const Force& deploying = now.setup.lineup.forces.at(force);
  const FigureIds figures = now.figures_of(deploying, Whereabouts::on_table);
  if (figures.empty()) return {.verb = table_verb::end};
  const std::vector<planning::Errand> errands = planning::errands_of(now, side, {.hunts = now.loot.empty()});
  Point goal;
  if (const planning::Errand* errand = planning::errand_for(errands, figures.front())) {
    goal = errand->to;
  } else if (!now.loot.empty()) {
    Points loot = now.loot;
    std::ranges::stable_sort(loot, {},
                             [from = now.middle_of(figures)](Point at) { return squared_distance(at, from); });
    goal = loot[now.setup.lineup.deploying_before(force) % loot.size()];
  } else {
    return {.verb = table_verb::end};
  }
  return {.verb = table_verb::deploy, .to = nearest_in(now.setup.area_named(deploying.deploy.value()).points, goal)};
}

}  // namespace grapeshot
