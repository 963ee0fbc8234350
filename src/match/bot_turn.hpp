#pragma once

#include <chrono>

#include "bots/veteran.hpp"
#include "chance/seeded_dice.hpp"
#include "protocol/choices.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

using TimePoint = std::chrono::steady_clock::time_point;

/// A decision for a bot to make. It shares nothing that changes with its match, so any thread may make it.
struct BotTurn {
  ScenarioPtr scenario;
  std::shared_ptr<const Game> view;  ///< The game as its seat sees it.
  SideId side;
  Player player = Player::regular;
  SeededDice dice;

  /// Only the `veteran` has a use for a budget.
  Order decide(const Budget& budget = {});
};

/// The veteran's budget at the table: a second from now, or less if it is sure sooner.
Budget budget_at_the_table(const std::function<TimePoint()>& now);

}  // namespace grapeshot
