#include "table/walking_grid.hpp"

#include <utility>

namespace grapeshot::geometry {
namespace {

constexpr std::int64_t most_walking_cells_across = 96;
/// People draw on whole and half inches, and a centre that lay on a wall would be on both sides of it.
constexpr Length off_the_lines = 0.013_in;

}  // namespace

WalkingGrid::WalkingGrid(const Chart& chart)
    : chart_{&chart},
      spacing_{std::max(1_in, std::max(chart.layout().width, chart.layout().depth) / most_walking_cells_across)},
      diagonal_{grapeshot::distance({}, {spacing_, spacing_})},
      first_{(spacing_ / 2) - off_the_lines},
      files_{line_after(chart.layout().width)},
      rows_{line_after(chart.layout().depth)},
      cells_(static_cast<std::size_t>(files_ * rows_)) {
  for (std::size_t cell = 0; cell < size(); ++cell) {
    const TerrainKind ground = chart.ground_at(centre(cell));
    if (ground != TerrainKind::rock && ground != TerrainKind::deep_water)
      cells_[cell].slowness = is_slow(ground) ? 2 : 1;
  }
  for (std::size_t cell = 0; cell < size(); ++cell) {
    for (std::size_t way = 0; way < steps.size() / 2 && is_usable(cell); ++way) link(cell, way);
  }
  for (std::size_t cell = 0; cell < size(); ++cell) {
    if (is_usable(cell) && region(cell) == 0) fill_region(cell, ++regions_);
  }
}

std::optional<std::size_t> WalkingGrid::open_corner(Point at) const {
  constexpr unsigned east_to_south = 0b0000'0111;
  constexpr unsigned west_to_north = 0b0111'0000;
  const std::int64_t file = line_after(at.x);
  const std::int64_t row = line_after(at.y);
  if (file == 0 || row == 0 || file >= files_ || row >= rows_) return std::nullopt;
  const auto last = static_cast<std::size_t>((row * files_) + file);
  const bool is_open = (cells_[last].links & west_to_north) == west_to_north &&
                       (cells_[last - static_cast<std::size_t>(files_) - 1].links & east_to_south) == east_to_south;
  return is_open ? std::optional{last} : std::nullopt;
}

void WalkingGrid::link(std::size_t cell, std::size_t way) {
  const std::int64_t file = (static_cast<std::int64_t>(cell) % files_) + steps[way][0];
  const std::size_t next = neighbour(cell, way);
  if (file < 0 || file >= files_ || next >= size() || !is_usable(next)) return;
  if (chart_->lies_across({centre(cell), centre(next)}, barriers(false))) return;
  cells_[cell].links |= 1U << way;
  cells_[next].links |= 1U << (way + (steps.size() / 2));
}

void WalkingGrid::fill_region(std::size_t cell, std::uint16_t region) {
  cells_[cell].region = region;
  for (std::vector frontier{cell}; !frontier.empty();) {
    const std::size_t from = frontier.back();
    frontier.pop_back();
    for_each_link(from, [&](std::size_t next, Length /*cost*/) {
      if (std::exchange(cells_[next].region, region) == 0) frontier.push_back(next);
    });
  }
}

}  // namespace grapeshot::geometry
