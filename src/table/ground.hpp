#pragma once

#include <optional>

#include "table/box_index.hpp"
#include "table/layout.hpp"

namespace grapeshot::geometry {

constexpr bool is_obstacle(TerrainKind kind) {
  return kind == TerrainKind::wall || kind == TerrainKind::hedge || kind == TerrainKind::rail;
}
constexpr bool is_ground(TerrainKind kind) { return !is_obstacle(kind) && kind != TerrainKind::hill; }
/// Deep water is slow for whoever can be in it at all.
constexpr bool is_slow(TerrainKind kind) {
  return kind == TerrainKind::rough || kind == TerrainKind::woods || kind == TerrainKind::shallows ||
         kind == TerrainKind::deep_water;
}

/// Those of a layout's polygons that are of some kinds, later over earlier.
class Layer {
 public:
  /// The layout must outlive it.
  Layer(const Layout& layout, bool (*belongs)(TerrainKind));

  /// The place among the layout's features of the uppermost at a point.
  std::optional<std::size_t> feature_at(Point point) const;

 private:
  const Layout* layout_;
  std::vector<std::size_t> from_the_top_;
  BoxIndex index_;
};

/// What is underfoot once everything has been laid.
class Ground {
 public:
  explicit Ground(const Layout& layout) : layout_{&layout}, layer_{layout, is_ground} {}

  TerrainKind at(Point point) const {
    const auto feature = layer_.feature_at(point);
    return feature ? layout_->features[*feature].kind : layout_->ground;
  }

 private:
  const Layout* layout_;
  Layer layer_;
};

}  // namespace grapeshot::geometry
