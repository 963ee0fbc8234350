#pragma once

#include "table/chart.hpp"

namespace grapeshot::geometry {

/// Parts of the table that barriers cut off from one another, such as islands. A search could prove that there is no
/// way between two only by trying every way there is.
class Regions {
 public:
  Regions(const Chart& chart, const Traveller& traveller);

  /// Whether there is certainly no way between two places where the traveller can stand. False proves nothing.
  bool lie_apart(Point a, Point b) const { return cells_[cell_at(a)] != cells_[cell_at(b)]; }

 private:
  std::size_t cell_at(Point point) const;
  void block_along(const Segment& barrier, Length within);
  void fill_from(std::size_t cell, std::uint8_t region);

  std::int64_t side_;  ///< The length of a square cell's side.
  std::int64_t files_, rows_;
  std::vector<std::uint8_t> cells_;  ///< The region of each cell. If there are very many regions, some share a number.
};

}  // namespace grapeshot::geometry
