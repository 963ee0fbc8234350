#include "table/ground.hpp"

#include "table/polygon.hpp"
#include "table/ray.hpp"

namespace grapeshot::geometry {
namespace {

// The size of a tile, as a power of two: about half an inch, unless the table is very large.
int tile_shift_for(const Layout& layout) {
  constexpr std::int64_t most_tiles_across = 256;
  int shift = 9;
  while (std::max(layout.width, layout.depth).thou() >> shift >= most_tiles_across) ++shift;
  return shift;
}

// From the least to the greatest x of the line between two heights, or slightly wider.
std::pair<std::int64_t, std::int64_t> span_between(const Segment& line, std::int64_t top, std::int64_t bottom) {
  const Box box = line.box();
  if (line.step().y == 0_in) return {box.low.x.thou(), box.high.x.thou()};
  const auto x_at = [&](std::int64_t y) {
    return line.at(std::clamp(y, box.low.y.thou(), box.high.y.thou()) - line.a.y.thou(), line.step().y.thou()).x.thou();
  };
  return {std::min(x_at(top), x_at(bottom)) - 1, std::max(x_at(top), x_at(bottom)) + 1};
}

}  // namespace

Layer::Layer(const Layout& layout, bool (*belongs)(TerrainKind))
    : layout_{&layout}, tile_shift_{tile_shift_for(layout)} {
  if (std::ranges::none_of(layout.features, belongs, &Feature::kind)) return;
  files_ = (layout.width.thou() >> tile_shift_) + 1;
  rows_ = (layout.depth.thou() >> tile_shift_) + 1;
  tiles_.resize(static_cast<std::size_t>(files_ * rows_), bare);
  for (std::size_t index = 0; index < layout.features.size(); ++index) {
    if (!belongs(layout.features[index].kind)) continue;
    const auto feature = static_cast<std::uint16_t>(index);
    const auto first_side = static_cast<std::uint32_t>(sides_.size());
    for (std::size_t corner = 0; corner < layout.features[index].points.size(); ++corner) {
      sides_.push_back(static_cast<std::uint16_t>(corner));
    }
    beyond_the_tiles_ = add({feature, false, beyond_the_tiles_, first_side, static_cast<std::uint32_t>(sides_.size())});
    paint_outline(feature);
    paint_inside(feature);
  }
}

[[gnu::flatten]] std::uint32_t Layer::patch_at(Point point, std::uint32_t top) const {
  for (; !patches_[top].covers; top = patches_[top].beneath) {
    const Patch& patch = patches_[top];
    const Points& polygon = layout_->features[patch.feature].points;
    Ray ray{point};
    for (std::uint32_t at = patch.first_side; at < patch.end_side; ++at) ray.count(side(polygon, sides_[at]));
    if (ray.is_enclosed()) break;
  }
  return top;
}

std::uint32_t Layer::add(const Patch& patch) {
  patches_.push_back(patch);
  return static_cast<std::uint32_t>(patches_.size() - 1);
}

bool Layer::is_outline_of(std::uint16_t feature, std::uint32_t patch) const {
  return !patches_[patch].covers && patches_[patch].feature == feature;
}

void Layer::paint_outline(std::uint16_t feature) {
  const Points& polygon = layout_->features[feature].points;
  const Box box = box_of(polygon);
  const std::int64_t last_row = std::min(box.high.y.thou() >> tile_shift_, rows_ - 1);
  for (auto row = std::max<std::int64_t>(box.low.y.thou() >> tile_shift_, 0); row <= last_row; ++row) {
    Patch patch{.feature = feature, .covers = false, .first_side = static_cast<std::uint32_t>(sides_.size())};
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
      const Box extent = side(polygon, corner).box();
      if (extent.low.y.thou() >> tile_shift_ <= row && row <= extent.high.y.thou() >> tile_shift_) {
        sides_.push_back(static_cast<std::uint16_t>(corner));
      }
    }
    patch.end_side = static_cast<std::uint32_t>(sides_.size());
    for (auto at = patch.first_side; at < patch.end_side; ++at) paint_side(side(polygon, sides_[at]), row, patch);
  }
}

void Layer::paint_side(const Segment& line, std::int64_t row, Patch patch) {
  const auto [left, right] = span_between(line, row << tile_shift_, (row + 1) << tile_shift_);
  const std::int64_t last_file = std::min(right >> tile_shift_, files_ - 1);
  for (auto file = std::max<std::int64_t>(left >> tile_shift_, 0); file <= last_file; ++file) {
    std::uint32_t& tile = tiles_[static_cast<std::size_t>((row * files_) + file)];
    if (is_outline_of(patch.feature, tile)) continue;
    patch.beneath = tile;
    tile = patches_.back() == patch ? static_cast<std::uint32_t>(patches_.size() - 1) : add(patch);
  }
}

// Along a row, the tiles between two of the outline's are all inside or all outside.
void Layer::paint_inside(std::uint16_t feature) {
  const Points& polygon = layout_->features[feature].points;
  const Box box = box_of(polygon);
  const std::uint32_t whole = add({feature});
  const std::int64_t last_row = std::min(box.high.y.thou() >> tile_shift_, rows_ - 1);
  const std::int64_t last_file = std::min(box.high.x.thou() >> tile_shift_, files_ - 1);
  for (auto row = std::max<std::int64_t>(box.low.y.thou() >> tile_shift_, 0); row <= last_row; ++row) {
    bool is_known = false;
    bool is_inside = false;
    for (auto file = std::max<std::int64_t>(box.low.x.thou() >> tile_shift_, 0); file <= last_file; ++file) {
      std::uint32_t& tile = tiles_[static_cast<std::size_t>((row * files_) + file)];
      if (is_outline_of(feature, tile)) {
        is_known = false;
        continue;
      }
      if (!std::exchange(is_known, true)) {
        is_inside = contains(polygon, {Length::from_thou(file << tile_shift_), Length::from_thou(row << tile_shift_)});
      }
      if (is_inside) tile = whole;
    }
  }
}

}  // namespace grapeshot::geometry
