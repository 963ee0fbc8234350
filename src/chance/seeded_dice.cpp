#include "chance/seeded_dice.hpp"

#include "base/digest.hpp"
#include "chance/even_dice.hpp"

namespace grapeshot {

// PCG's own streams are correlated when their seeds are alike, so the two numbers are hashed together instead.
SeededDice::SeededDice(std::uint64_t seed, std::uint64_t stream)
    : generator_{Digest{}.add(seed).add(0).add(stream).add(0).number()} {}

Faces SeededDice::roll(const Throw& dice) {
  return roll_evenly(dice, [this](int limit) { return below(limit); });
}

std::size_t SeededDice::draw(const Draw& from) {
  return draw_evenly(from, [this](int limit) { return below(limit); });
}

}  // namespace grapeshot
