#include "table/view_field.hpp"

#include <algorithm>

#include "table/angle.hpp"

namespace grapeshot {
namespace {

/// Each ray stands for this many degrees to either side of it.
constexpr int ray_spread = 1;
constexpr Length shortest_look = 0.5_in;
constexpr int most_looks_across = 100;
constexpr Length edge_precision = 0.1_in;

/// The first distance after `before`, up to `after`, at which the test's answer has changed.
template <class Test>
Length change_between(Length before, Length after, bool was, const Test& test) {
  while (after - before > edge_precision) {
    const Length half_way = (before + after) / 2;
    (test(half_way) == was ? before : after) = half_way;
  }
  return after;
}

}  // namespace

ViewField::ViewField(const Layout& table, const Base& from, const std::function<bool(const Base&)>& sees,
                     std::optional<Length> limit)
    : table_{&table}, from_{from} {
  const Length step = std::max(shortest_look, std::max(table.width, table.depth) / most_looks_across);
  const Length farthest = limit ? *limit + from.radius : table.width + table.depth;
  for (int heading = 0; heading < full_turn; heading += 2 * ray_spread) {
    const auto is_seen = [&](Length out) { return sees({place_at(heading, out)}); };
    const auto is_on_table = [&](Length out) {
      return place_at(heading, out) == from.centre + turned({out, 0_in}, heading);
    };
    bool seen = true;
    Length since;
    for (Length out; out < farthest && is_on_table(out); out += step) {
      if (is_seen(out + step) == seen) continue;
      const Length change = change_between(out, out + step, seen, is_seen);
      if (seen) stretches_.push_back({heading, since, change});
      since = change;
      seen = !seen;
    }
    if (seen) stretches_.push_back({heading, since, farthest});
  }
}

std::vector<Points> ViewField::polygons(std::optional<Length> range) const {
  std::vector<Points> wedges;
  for (const auto& [heading, near, far] : stretches_) {
    const Length end = range ? std::min(far, *range + from_.radius) : far;
    if (end <= near) continue;
    const int left = heading - ray_spread;
    const int right = heading + ray_spread;
    wedges.push_back({place_at(left, near), place_at(left, end), place_at(right, end), place_at(right, near)});
  }
  return wedges;
}

Point ViewField::place_at(int heading, Length out) const {
  Point step = turned({out, 0_in}, (heading + full_turn) % full_turn);
  // It is drawn back along its own ray, or neighbouring wedges would part at the table's edge.
  for (const auto axis : {&Point::x, &Point::y}) {
    const Point kept = nearest_on(*table_, from_.centre + step) - from_.centre;
    if (abs(kept.*axis) < abs(step.*axis)) step = scaled(step, abs(kept.*axis).thou(), abs(step.*axis).thou());
  }
  return from_.centre + step;
}

}  // namespace grapeshot
