#pragma once

#include <optional>

#include "table/layout.hpp"
#include "table/segment.hpp"

namespace grapeshot::geometry {

constexpr bool is_obstacle(TerrainKind kind) {
  return kind == TerrainKind::wall || kind == TerrainKind::hedge || kind == TerrainKind::rail;
}
constexpr bool is_ground(TerrainKind kind) { return !is_obstacle(kind) && kind != TerrainKind::hill; }
/// Deep water counts as slow ground, for a figure that can enter it at all.
constexpr bool is_slow(TerrainKind kind) {
  return kind == TerrainKind::rough || kind == TerrainKind::woods || kind == TerrainKind::shallows ||
         kind == TerrainKind::deep_water;
}

/// Those of a layout's polygons that are of some kinds, later over earlier. They are painted onto square tiles, so a
/// point is tested only against the polygons whose outlines cross its tile, and only against their sides in its row.
class Layer {
 public:
  /// The layout must outlive it.
  Layer(const Layout& layout, bool (*belongs)(TerrainKind));

  /// The index among the layout's features of the uppermost one at a point.
  [[gnu::always_inline]] std::optional<std::size_t> feature_at(Point point) const {
    const std::int64_t file = point.x.thou() >> tile_shift_;
    const std::int64_t row = point.y.thou() >> tile_shift_;
    const bool is_tiled = file >= 0 && file < files_ && row >= 0 && row < rows_;
    std::uint32_t patch = is_tiled ? tiles_[static_cast<std::size_t>((row * files_) + file)] : beyond_the_tiles_;
    if (!patches_[patch].covers) patch = patch_at(point, patch);
    return patch == bare ? std::nullopt : std::optional<std::size_t>{patches_[patch].feature};
  }

 private:
  /// One polygon's share of one tile. A tile's patches form a stack.
  struct Patch {
    std::uint16_t feature = 0;
    bool covers = true;
    std::uint32_t beneath = 0;  ///< The patch that shows where this one does not.
    /// The range of `sides_` to test against, if the polygon does not cover the whole tile.
    std::uint32_t first_side = 0, end_side = 0;

    bool operator==(const Patch&) const = default;
  };
  static constexpr std::uint32_t bare = 0;

  std::uint32_t patch_at(Point point, std::uint32_t top) const;
  std::uint32_t add(const Patch& patch);
  void paint_outline(std::uint16_t feature);
  void paint_side(const Segment& line, std::int64_t row, Patch patch);
  void paint_inside(std::uint16_t feature);
  bool is_outline_of(std::uint16_t feature, std::uint32_t patch) const;

  const Layout* layout_;
  int tile_shift_;
  std::int64_t files_ = 0, rows_ = 0;
  std::vector<Patch> patches_{Patch{}};
  /// For each polygon and row of tiles, the first corner of each side that crosses the row.
  std::vector<std::uint16_t> sides_;
  std::vector<std::uint32_t> tiles_;  ///< The top patch of each tile.
  std::uint32_t beyond_the_tiles_ = bare;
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
