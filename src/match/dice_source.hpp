#pragma once

#include <memory>

#include "base/digest.hpp"
#include "chance/seeded_dice.hpp"
#include "match/act.hpp"
#include "match/crypto.hpp"

namespace grapeshot {

/// Each use of chance has dice of its own, so that none of them disturbs another.
GRAPESHOT_ENUM(DiceUse, order, bot, between_orders, free_roll, map)

SealedSeed new_sealed_seed(const Crypto& crypto);

/// Where a match's dice come from: a number, or in a live game a sealed seed. It follows the match's acts, so that a
/// replay can ask it for the very dice that each should have had.
class DiceSource {
 public:
  DiceSource() = default;
  /// A sealed seed, now or in a later act, needs `crypto`.
  DiceSource(std::uint64_t number, const std::optional<SealedSeed>& sealed, const Crypto* crypto);

  /// For an act that comes after so many orders, whose events have this digest.
  std::unique_ptr<Dice> dice_for(const Act& act, int orders, Digest digest) const;
  std::unique_ptr<Dice> for_map() const { return dice(DiceUse::map, 0); }
  std::unique_ptr<Dice> for_free_roll() const { return dice(DiceUse::free_roll, free_rolls_); }
  /// A bot's random choices always come from the numeric seed, so that they use up none of the players' dice.
  SeededDice for_bot(int orders) const { return seeded(DiceUse::bot, orders); }
  /// The same for choices that last for a round. They come from numbers that no count of orders reaches.
  SeededDice for_bots_round(int round, SideId side) const {
    return seeded(DiceUse::bot, ~((static_cast<std::uint64_t>(round) << 8U) + side.index()));
  }

  /// The seats that have chosen to roll real dice instead, in order.
  const SideIds& typists() const { return typists_; }

  /// To be called after each act.
  void follow(const Act& act);

 private:
  std::unique_ptr<Dice> dice(DiceUse use, std::uint64_t number) const;
  SeededDice seeded(DiceUse use, std::uint64_t number) const;

  std::uint64_t number_ = 0;
  std::string seed_;
  const Crypto* crypto_ = nullptr;
  int times_back_ = 0;  ///< Part of each roll's seed, so that dice seen before an undo do not fall again.
  int free_rolls_ = 0;
  SideIds typists_;
};

}  // namespace grapeshot
