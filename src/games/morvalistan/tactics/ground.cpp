#include "games/morvalistan/tactics/ground.hpp"

#include "table/polygon.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

/// How often the ground is looked at along a line.
constexpr Length sounding = 1.5_in;

}  // namespace

std::optional<Point> woods_near(const Situation& now, Point from) {
  std::optional<std::pair<Length, Point>> best;
  for (const Feature& feature : now.terrain().layout().features) {
    if (feature.kind != TerrainKind::woods) continue;
    const Point edge = nearest_in(feature.points, from);
    if (best && !is_within(from, edge, best->first)) continue;
    const std::pair found{toil_between(now, from, edge), edge};
    if (!best || found < *best) best = found;
  }
  return best ? std::optional{best->second} : std::nullopt;
}

bool is_cut_off(const Situation& now, Point from, Point to) {
  for (Length along; along < distance(from, to); along += sounding) {
    if (now.terrain().ground_at(toward(from, to, along)) == TerrainKind::deep_water) return true;
  }
  return false;
}

Length toil_between(const Situation& now, Point from, Point to) {
  const Length length = distance(from, to);
  const std::int64_t steps = std::max<std::int64_t>(1, length.thou() / sounding.thou());
  std::int64_t halves = 0;
  for (std::int64_t step = 1; step <= steps; ++step) {
    const TerrainKind ground = now.terrain().ground_at(from + scaled(to - from, step, steps));
    if (ground == TerrainKind::deep_water) {
      halves += 20;
    } else if (ground == TerrainKind::woods) {
      halves += 5;
    } else {
      halves += ground == TerrainKind::rough || ground == TerrainKind::shallows ? 3 : 2;
    }
  }
  return length * halves / (steps * 2);
}

}  // namespace grapeshot::morvalistan::tactics
