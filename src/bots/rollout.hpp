#pragma once

#include <unordered_map>

#include "base/digest.hpp"
#include "bots/budget.hpp"
#include "bots/planning/directive.hpp"
#include "bots/stock.hpp"
#include "rules/game.hpp"

namespace grapeshot {

/// An order, with any change of plan that the side's later orders are to follow.
struct Option {
  Order order;
  std::optional<planning::Directive> directive;
};

/// How far an option is played out: a few orders on, past the enemy's reply, or to the end of a later round.
enum class RolloutDepth : std::uint8_t { glance, reply, next_round, round_after_next };

/// Simulates the game after an option, with the `regular` bot in every seat, and counts the nodes that this takes.
///
/// A sample is one guess at the secrets and one run of luck. Every option meets the same samples, so that most of the
/// luck cancels out when two are compared.
class Rollouts {
 public:
  Rollouts(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget);

  /// How much of the budget has been used, out of `Budget::whole`.
  int spent() const;
  bool has_secret_scores() const { return before_.has_secret_scores; }

  struct Effect {
    std::uint64_t hash = 0;
    /// It throws no die, moves nothing and ends nothing, so the next order could undo it.
    bool is_idle = false;

    bool operator==(const Effect&) const = default;
  };
  /// What the order does at once, or none if it is refused.
  std::optional<Effect> effect_of(const Order& order);
  /// How the side stands afterwards, as `appraise` has it. None if the budget ran out.
  std::optional<std::int64_t> value_of(const Option& option, int sample, RolloutDepth depth);

 private:
  struct Line;

  Line begin(int sample) const;
  bool play(Line& line, const Order& order);
  Order next_order(const Line& line, SideId side);
  /// Returns false if the budget ran out first.
  bool play_until(Line& line, int orders, int last_round);
  std::int64_t appraisal_of(const Line& line);

  const Game* view_;
  const Board* board_;
  SideId side_;
  std::uint64_t seed_;
  const Budget* budget_;
  Stocktaking before_;
  std::int64_t nodes_ = 0;
  std::optional<Digest> places_;                ///< Of everything on the table, in the view.
  std::unordered_map<int, bool> awaits_reply_;  ///< By sample: its round ends before any other side has acted.
  // Samples keep meeting the same positions, so these two cache results by the position's fingerprint.
  std::unordered_map<std::uint64_t, Order> orders_;
  std::unordered_map<std::uint64_t, std::int64_t> appraisals_;
};

/// About how many orders the side will give before another side gives one, counting the one that is waited for.
int orders_left_in_turn(const Game& view, SideId side);

}  // namespace grapeshot
