#pragma once

#include <vector>

#include "chance/seeded_dice.hpp"
#include "table/point.hpp"

// Random outlines, for islands and groves.
namespace grapeshot::treasure {

/// An outline as its distances from a centre, at even steps round the compass. It cannot cross itself.
struct Blob {
  Point centre;
  std::vector<Length> radii;

  Point corner(std::size_t ray) const;
  Points outline() const;
};

int between(SeededDice& dice, int least, int most);
Length between(SeededDice& dice, Length least, Length most);

/// A length for each of `rays`, which wanders smoothly between two limits through `turns` random ones.
std::vector<Length> wandering(SeededDice& dice, int rays, int turns, Length least, Length most);

}  // namespace grapeshot::treasure
