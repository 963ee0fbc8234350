#pragma once

#include <unordered_map>

#include "bots/veteran.hpp"

namespace grapeshot {

/// How far an order is played out: a few orders on, or to the end of the round.
enum class RolloutDepth : std::uint8_t { glance, round };

/// Simulates the game after an order, with the `regular` bot in every seat, and counts the nodes that this takes.
///
/// A sample is one guess at the secrets and one run of luck. Every order meets the same samples, so that most of the
/// luck cancels out when two are compared.
class Rollouts {
 public:
  Rollouts(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget);

  /// How much of the budget has been used, out of `Budget::whole`.
  int spent() const;

  /// A hash of what the order does at once, or none if it is refused.
  std::optional<std::uint64_t> effect_of(const Order& order);
  /// How the side stands afterwards, as `appraise` has it. None if the budget ran out.
  std::optional<std::int64_t> value_of(const Order& order, int sample, RolloutDepth depth);

 private:
  struct Line;

  Line begin(int sample) const;
  bool play(Line& line, const Order& order);
  /// Returns false if the budget ran out first.
  bool play_until(Line& line, int orders, int last_round);
  std::int64_t appraisal_of(const Line& line);

  const Game* view_;
  const Board* board_;
  SideId side_;
  std::uint64_t seed_;
  const Budget* budget_;
  std::int64_t nodes_ = 0;
  // Samples keep meeting the same positions, so these two cache results by the position's fingerprint.
  std::unordered_map<std::uint64_t, Order> regular_orders_;
  std::unordered_map<std::uint64_t, std::int64_t> appraisals_;
};

}  // namespace grapeshot
