#include "games/treasure/map/blob.hpp"

#include "table/angle.hpp"

namespace grapeshot::treasure {

Point Blob::corner(std::size_t ray) const {
  const Point exact = centre + turned({radii[ray], 0_in}, static_cast<int>(ray * full_turn / radii.size()));
  // To the tenth of an inch, so that a saved map can be read.
  const auto rounded = [](Length length) { return (length + 0.05_in) / 100 * 100; };
  return {rounded(exact.x), rounded(exact.y)};
}

Points Blob::outline() const {
  Points corners;
  corners.reserve(radii.size());
  for (std::size_t ray = 0; ray < radii.size(); ++ray) corners.push_back(corner(ray));
  return corners;
}

int between(SeededDice& dice, int least, int most) { return least + static_cast<int>(dice.below(most - least + 1)); }

Length between(SeededDice& dice, Length least, Length most) {
  return Length::from_thou(between(dice, static_cast<int>(least.thou()), static_cast<int>(most.thou())));
}

std::vector<Length> wandering(SeededDice& dice, int rays, int turns, Length least, Length most) {
  std::vector<Length> knots(turns);
  for (Length& knot : knots) knot = between(dice, least, most);
  std::vector<Length> lengths(rays);
  const int start = between(dice, 0, rays - 1);
  for (int ray = 0; ray < rays; ++ray) {
    const int knot = ray * turns / rays;
    const Length rise = knots[(knot + 1) % turns] - knots[knot];
    lengths[(start + ray) % rays] = knots[knot] + (rise * (ray * turns % rays) / rays);
  }
  return lengths;
}

}  // namespace grapeshot::treasure
