#include "conformance/bases.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/codec.hpp"
#include "support/words.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::conformance {
namespace {

bool on_table(const Base& base, const Layout& table) {
  const auto [x, y] = base.centre;
  return std::min({x, y, table.width - x, table.depth - y}) >= base.radius;
}

bool has_badge(const FigureLook& figure, BadgeIcon icon) {
  return std::ranges::count(figure.badges, icon, &Badge::icon) > 0;
}

/// Others may stand over the fallen, and a captive who is carried is shown where his bearer stands.
bool takes_up_room(const FigureLook& figure, const Scene& scene) {
  const bool carried =
      has_badge(figure, badges::captive) && std::ranges::count(scene.figures, figure.at, &FigureLook::at) > 1;
  return !figure.fallen && !carried;
}

bool has_footing(const FigureLook& figure, const Scene& scene, const Terrain& terrain) {
  if (figure.aboard) {
    const auto vessel = std::ranges::find(scene.vessels, *figure.aboard, &VesselLook::id);
    return vessel != scene.vessels.end() &&
           contains(vessel->outline, turned(figure.at - vessel->pose.at, -vessel->pose.heading));
  }
  const Base base{.centre = figure.at, .radius = figure.radius};
  const bool swims = has_badge(figure, badges::swimming);
  return on_table(base, terrain.layout()) &&
         (swims ? terrain.ground_at(figure.at) != TerrainKind::rock : terrain.can_stand(base));
}

}  // namespace

void expect_sound_bases(const Game& game) {
  std::vector<Base> bases;
  const Scene scene = game.scene();
  for (const FigureLook& figure : scene.figures) {
    EXPECT_TRUE(has_footing(figure, scene, game.terrain())) << to_json(figure);
    if (takes_up_room(figure, scene)) bases.push_back({.centre = figure.at, .radius = figure.radius});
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
