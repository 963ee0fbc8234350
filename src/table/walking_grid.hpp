#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "table/chart.hpp"

namespace grapeshot::geometry {

/// A chart's ground as cells about an inch across, each linked to the neighbours that no barrier parts it from. It is
/// for a bot's estimates, and is hopeful: it knows nothing of the width of a base.
class WalkingGrid {
 public:
  explicit WalkingGrid(const Chart& chart);

  std::size_t size() const { return cells_.size(); }
  Length spacing() const { return spacing_; }
  Point centre(std::size_t cell) const {
    const auto index = static_cast<std::int64_t>(cell);
    return {first_ + (spacing_ * (index % files_)), first_ + (spacing_ * (index / files_))};
  }
  /// Whether it has so much as two regions.
  bool is_divided() const { return regions_ > 1; }
  bool is_usable(std::size_t cell) const { return cells_[cell].slowness > 0; }
  /// Cells have the same one if a way leads from one to the other.
  int region(std::size_t cell) const { return cells_[cell].region; }

  /// Calls `visit(neighbour, cost)` for each that it is linked to.
  template <class Visit>
  void for_each_link(std::size_t cell, const Visit& visit) const {
    for (std::size_t way = 0; way < steps.size(); ++way) {
      if ((cells_[cell].links >> way & 1U) == 0) continue;
      const std::size_t next = neighbour(cell, way);
      visit(next, (way % 2 == 0 ? spacing_ : diagonal_) * (cells_[cell].slowness + cells_[next].slowness) / 2);
    }
  }

  /// Calls `visit(cell)` for each usable one in the box.
  template <class Visit>
  void for_each_in(const Box& box, const Visit& visit) const {
    for (std::int64_t row = line_after(box.low.y); row < std::min(line_after(box.high.y), rows_); ++row) {
      for (std::int64_t file = line_after(box.low.x); file < std::min(line_after(box.high.x), files_); ++file) {
        if (const auto cell = static_cast<std::size_t>((row * files_) + file); is_usable(cell)) visit(cell);
      }
    }
  }

  /// The last of the four cells round the place, if they are all linked, as they are away from barriers.
  std::optional<std::size_t> open_corner(Point at) const;

  /// Calls `visit(cell)` for the nearest few that a figure at this place could step to.
  template <class Visit>
  void for_each_round(Point at, const Visit& visit) const {
    if (const auto last = open_corner(at)) {
      const auto above = *last - static_cast<std::size_t>(files_);
      for (const std::size_t cell : {above - 1, above, *last - 1, *last}) visit(cell);
      return;
    }
    bool has_found = false;
    for (int rings = 1; rings <= 2 && !has_found; ++rings) {
      for_each_in(box_of(at).grown(spacing_ * rings), [&](std::size_t cell) {
        if (chart_->lies_across({at, centre(cell)}, barriers(false))) return;
        has_found = true;
        visit(cell);
      });
    }
  }

 private:
  struct Cell {
    std::uint8_t slowness = 0;  ///< What an inch of it costs. 0 if nobody can stand there.
    std::uint8_t links = 0;     ///< A bit for each of the `steps`.
    std::uint16_t region = 0;
  };
  /// Clockwise from east, so each is opposite the fourth after it.
  static constexpr std::array<std::array<int, 2>, 8> steps{
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

  std::size_t neighbour(std::size_t cell, std::size_t way) const {
    return cell + static_cast<std::size_t>((steps[way][1] * files_) + steps[way][0]);
  }
  /// The first row or file whose centres lie beyond this.
  std::int64_t line_after(Length along) const {
    return along < first_ ? 0 : ((along - first_).thou() / spacing_.thou()) + 1;
  }
  void link(std::size_t cell, std::size_t way);
  void fill_region(std::size_t cell, std::uint16_t region);

  const Chart* chart_;
  Length spacing_, diagonal_, first_;
  std::int64_t files_, rows_;
  std::vector<Cell> cells_;
  std::uint16_t regions_ = 0;
};

}  // namespace grapeshot::geometry
