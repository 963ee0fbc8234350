#include "table/regions.hpp"

namespace grapeshot::geometry {
namespace {

constexpr std::int64_t most_cells_across = 512;
constexpr std::uint8_t unvisited_cell = 0;
constexpr std::uint8_t blocked_cell = 255;

}  // namespace

Regions::Regions(const Chart& chart, const Traveller& traveller)
    : side_{std::max(traveller.radius / 2, std::max(chart.layout().width, chart.layout().depth) / most_cells_across)
                .thou()},
      files_{(chart.layout().width.thou() / side_) + 1},
      rows_{(chart.layout().depth.thou() / side_) + 1},
      cells_(static_cast<std::size_t>(files_ * rows_), unvisited_cell) {
  // A cell is blocked only if a base could stand nowhere in it, so allow for the distance from its middle to a corner.
  const Length within = traveller.radius - Length::from_thou((side_ * 3 / 4) + 1);
  for (const Edge& edge : chart.edges()) {
    if (edge.is(barriers(traveller.swims)) && within > 0_in) block_along(edge.line, within);
  }
  std::size_t regions = 0;
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (cells_[cell] == unvisited_cell)
      fill_from(cell, static_cast<std::uint8_t>(1 + (regions++ % (blocked_cell - 1))));
  }
}

std::size_t Regions::cell_at(Point point) const {
  return static_cast<std::size_t>((std::clamp<std::int64_t>(point.y.thou() / side_, 0, rows_ - 1) * files_) +
                                  std::clamp<std::int64_t>(point.x.thou() / side_, 0, files_ - 1));
}

void Regions::block_along(const Segment& barrier, Length within) {
  const Box box = barrier.box().grown(within);
  const auto first = static_cast<std::int64_t>(cell_at(box.low));
  const auto last = static_cast<std::int64_t>(cell_at(box.high));
  for (std::int64_t row = first / files_; row <= last / files_; ++row) {
    for (std::int64_t file = first % files_; file <= last % files_; ++file) {
      const Point middle{Length::from_thou((file * side_) + (side_ / 2)),
                         Length::from_thou((row * side_) + (side_ / 2))};
      if (nearer_than(barrier, middle, within)) cells_[static_cast<std::size_t>((row * files_) + file)] = blocked_cell;
    }
  }
}

void Regions::fill_from(std::size_t cell, std::uint8_t region) {
  const auto files = static_cast<std::size_t>(files_);
  std::vector<std::size_t> frontier;
  const auto reach = [&](std::size_t next) {
    if (next >= cells_.size() || cells_[next] != unvisited_cell) return;
    cells_[next] = region;
    frontier.push_back(next);
  };
  for (reach(cell); !frontier.empty();) {
    const std::size_t from = frontier.back();
    frontier.pop_back();
    if (from >= files) reach(from - files);
    reach(from + files);
    if (from % files > 0) reach(from - 1);
    if (from % files + 1 < files) reach(from + 1);
  }
}

}  // namespace grapeshot::geometry
