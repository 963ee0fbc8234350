#pragma once

#include <chrono>

#include <tuple>
#include "bots/budget.hpp"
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
  SeededDice round_dice;  ///< These are the same for all the side's orders in a round.

  /// Only the `veteran` has a use for a budget.
  Order decide(const Budget& budget = {});
};

/// The veteran's budget at the table: up to this time, or less if it is sure sooner.
Budget budget_until(TimePoint deadline, const std::function<TimePoint()>& now);

/// Keeps the veteran at the table to a second for an order, and five for all the orders of one side's turn.
class TurnClock {
 public:
  static constexpr std::chrono::milliseconds for_an_order{1000};
  static constexpr std::chrono::milliseconds for_a_turn{5000};

  /// The work of deciding, for any thread. So many `orders` have been given in the match. Its time counts from now.
  std::function<Order()> start(BotTurn turn, int orders, const std::function<TimePoint()>& now);

 private:
  std::optional<std::tuple<SideId, int, int>> next_;  ///< The side, round and count of orders if this turn goes on.
  TimePoint turn_ends_;
};

}  // namespace grapeshot
