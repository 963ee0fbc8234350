#include "chance/seeded_dice.hpp"

#include <numeric>

#include "base/digest.hpp"

namespace grapeshot {

// PCG's own streams are correlated when their seeds are alike, so the two numbers are hashed together instead.
SeededDice::SeededDice(std::uint64_t seed, std::uint64_t stream)
    : generator_{Digest{}.add(seed).add(0).add(stream).add(0).number()} {}

Faces SeededDice::roll(const Throw& dice) {
  Faces faces;
  for (int i = 0; i < dice.count; ++i) faces.push_back(static_cast<int>(below(dice.sides)) + 1);
  return faces;
}

std::size_t SeededDice::draw(const Draw& from) {
  auto place = static_cast<int>(below(std::accumulate(from.pile.begin(), from.pile.end(), 0)));
  std::size_t kind = 0;
  while (place >= from.pile[kind]) place -= from.pile[kind++];
  return kind;
}

}  // namespace grapeshot
