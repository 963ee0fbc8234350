#pragma once

#include "catalog/catalog.hpp"
#include "playtest/report.hpp"

namespace grapeshot::lab {

inline Experiment brawl(Recipe recipe = {}) {
  recipe.scenario = "tavern-brawl";
  if (recipe.bots.empty()) recipe.bots = {Player::regular, Player::regular};
  return prepare_experiment(recipe, load_shipped_scenario(recipe.scenario, recipe.settings).value()).value();
}

/// A game that the side with more points won.
inline GameRecord ended(std::int64_t index, int first_points, int second_points, int rounds = 7) {
  SideIds winners;
  if (first_points != second_points) winners.emplace_back(first_points > second_points ? 0 : 1);
  return {.index = index,
          .bots = {Player::regular, Player::random},
          .outcome = Outcome{.winners = winners,
                             .scores = {{.points = first_points}, {.points = second_points}},
                             .rounds = rounds},
          .orders = 10,
          .digest = Digest{}.add(index),
          .citations = {{Clause{"A10"}, 2}},
          .teams = {SideId{0}, SideId{1}}};
}

inline Totals totals_of(const std::vector<GameRecord>& games) {
  Totals totals;
  for (const GameRecord& game : games) totals.add(game, {.width = 36_in, .depth = 24_in});
  return totals;
}

inline PlaytestReport report_on(const std::vector<GameRecord>& games) {
  return reports_of(brawl(), std::array{totals_of(games)}).front();
}

}  // namespace grapeshot::lab
