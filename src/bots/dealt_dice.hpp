#pragma once

#include <vector>

#include "base/digest.hpp"
#include "chance/dice.hpp"

namespace grapeshot {

/// Dice for comparing orders with as little luck as can be. Each throw is fair, but they are not independent:
///
/// - A side's nth throw of one kind in a round falls the same in every line of one sample, even after they have parted.
/// - Any six of those throws in a row, from the first, show each face once.
/// - So do the nth throws of any six samples in a row.
class DealtDice final : public Dice {
 public:
  DealtDice(std::uint64_t seed, int sample) : seed_{seed}, sample_{static_cast<std::size_t>(sample)} {}

  void enter_round(int round);
  /// In this round.
  bool were_thrown() const { return !packs_.empty(); }

  Faces roll(const Throw& dice) override;
  std::size_t draw(const Draw& from) override;

 private:
  struct Pack {
    std::uint64_t kind = 0;
    std::size_t dealt = 0;
  };

  /// The next card, from 0, of the pack of this kind that has so many.
  std::size_t deal(Digest kind, std::size_t size);

  std::uint64_t seed_;
  std::size_t sample_;
  int round_ = 0;
  std::vector<Pack> packs_;
};

}  // namespace grapeshot
