#include "conformance/bases.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/codec.hpp"

namespace grapeshot::conformance {
namespace {

bool on_table(const Base& base, const Layout& table) {
  const auto [x, y] = base.centre;
  return std::min({x, y, table.width - x, table.depth - y}) >= base.radius;
}

}  // namespace

void expect_sound_bases(const Game& game, const Terrain& terrain) {
  std::vector<Base> bases;
  for (const FigureLook& figure : game.scene().figures) {
    const Base base{.centre = figure.at, .radius = figure.radius};
    EXPECT_TRUE(on_table(base, terrain.layout()) && terrain.can_stand(base)) << to_json(figure);
    bases.push_back(base);
  }
  // From left to right, so that each base is tried only against those that share some of its width.
  const auto left_edge = [](const Base& base) { return base.centre.x - base.radius; };
  std::ranges::sort(bases, {}, left_edge);
  for (auto a = bases.begin(); a != bases.end(); ++a) {
    for (auto b = a + 1; b != bases.end() && left_edge(*b) < a->centre.x + a->radius; ++b) {
      EXPECT_FALSE(overlap(*a, *b)) << to_json(a->centre) << " and " << to_json(b->centre);
    }
  }
}

}  // namespace grapeshot::conformance
