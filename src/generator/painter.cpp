#include "generator/painter.hpp"

#include <algorithm>

#include "table/angle.hpp"

namespace grapeshot::generator {
namespace {

constexpr int most_tries_for_room = 40;
constexpr Length between_bends = 4_in;

Points grown(const Points& outline, Point centre, Length by) {
  Points wider;
  for (const Point corner : outline) wider.push_back(tidied(toward(centre, corner, distance(centre, corner) + by)));
  return wider;
}

}  // namespace

Feature& Painter::add(TerrainKind kind, Points points, std::string look) {
  return table_->features.emplace_back(Feature{.kind = kind, .points = std::move(points), .look = std::move(look)});
}

std::optional<Point> Painter::find_room(Length radius, Point near, Length spread) {
  for (int tries = 0; tries < most_tries_for_room; ++tries) {
    const Length across = pick_->between(-spread, spread);
    const Point at = tidied(near + Point{across, pick_->between(-spread, spread)});
    const Point corner{radius, radius};
    const bool is_on_table =
        nearest_on(*table_, at - corner) == at - corner && nearest_on(*table_, at + corner) == at + corner;
    if (!is_on_table || std::ranges::any_of(taken_, [&](const Base& other) { return overlap(other, {at, radius}); }))
      continue;
    keep_clear(at, radius);
    return at;
  }
  return std::nullopt;
}

std::optional<Point> Painter::find_room(Length radius) {
  return find_room(radius, {table_->width / 2, table_->depth / 2}, table_->width / 2);
}

Points Painter::blob(Point centre, Length radius) {
  const int corners = std::clamp(static_cast<int>(radius.thou() / 400), 6, 14);
  const int first = pick_->between(0, full_turn - 1);
  Points outline;
  for (int corner = 0; corner < corners; ++corner) {
    const Length out = radius * pick_->between(78, 108) / 100;
    outline.push_back(tidied(centre + turned({out, 0_in}, (first + (corner * full_turn / corners)) % full_turn)));
  }
  return outline;
}

Points Painter::winding(const Points& places, Length sway) {
  Points line{places.front()};
  for (std::size_t next = 1; next < places.size(); ++next) {
    const Point from = places[next - 1];
    const Point step = places[next] - from;
    const std::int64_t bends = std::max<std::int64_t>(1, distance({}, step).thou() / between_bends.thou());
    const Length bow = pick_->between(-sway, sway);
    for (std::int64_t bend = 1; bend < bends; ++bend) {
      const Length aside = (bow * (4 * bend * (bends - bend)) / (bends * bends)) + pick_->between(-sway / 6, sway / 6);
      line.push_back(tidied(from + scaled(step, bend, bends) + toward({}, turned(step, quarter_turn), aside)));
    }
    line.push_back(places[next]);
  }
  return line;
}

Feature& Painter::band(TerrainKind kind, const Points& line, Point half_width, std::string look) {
  Points outline;
  for (const Point at : line) outline.push_back(tidied(at - half_width));
  for (std::size_t i = line.size(); i-- > 0;) outline.push_back(tidied(line[i] + half_width));
  for (std::size_t next = 1; next < line.size(); ++next) {
    for (const Point at : {line[next], middle({line[next - 1], line[next]})}) keep_clear(at, distance({}, half_width));
  }
  return add(kind, std::move(outline), std::move(look));
}

void Painter::house(Point near, Length spread, Point faces) {
  const Length width = pick_->between(3.6_in, 5.4_in);
  const Length depth = pick_->between(3_in, 4_in);
  const auto at = find_room(distance({}, {width, depth}) / 2 + 0.3_in, near, spread);
  if (!at) return;
  Feature& building = add(TerrainKind::building, oblong(*at, width, depth), pick_->any_of(stock_->house_looks));
  const std::size_t corner = faces.y < at->y ? 0 : 2;
  building.doors = {{at->x, building.points[corner].y}};
}

void Painter::field(Point near, Length spread) {
  const Length width = pick_->between(5_in, 8_in);
  const auto at = find_room(width / 2 + 0.6_in, near, spread);
  if (!at) return;
  const Points corners = oblong(*at, width, pick_->between(3.4_in, 4.6_in));
  add(TerrainKind::rough, corners, "crops");
  const auto first = static_cast<std::size_t>(pick_->between(0, 3));
  add(TerrainKind::hedge, {corners[first], corners[(first + 1) % 4], corners[(first + 2) % 4]});
}

void Painter::wood(Length radius) { patch(TerrainKind::woods, radius, stock_->woods_look); }

void Painter::patch(TerrainKind kind, Length radius, const std::string& look) {
  radius = pick_->between(radius * 3 / 4, radius * 5 / 4);
  if (const auto at = find_room(radius)) add(kind, blob(*at, radius), look);
}

void Painter::fence(TerrainKind kind, Point near, Length spread) {
  const auto at = find_room(1.6_in, near, spread);
  if (!at) return;
  const Point half{pick_->between(-0.6_in, 0.6_in), 2_in};
  add(kind, {*at - half, *at + half});
}

void Painter::island(Point centre, Length radius, bool in_deep_water) {
  const Points shore = blob(centre, radius);
  if (in_deep_water) add(TerrainKind::shallows, grown(shore, centre, 1.2_in));
  add(TerrainKind::beach, shore);
  if (radius < 2.5_in) return;
  add(TerrainKind::open, grown(shore, centre, -1.1_in));
  for (int groves = radius > 5_in ? 2 : 1; groves > 0; --groves) {
    const int bearing = (groves * full_turn / 2) + pick_->between(60, 120);
    add(TerrainKind::woods, blob(tidied(centre + turned({radius / 2, 0_in}, bearing % full_turn)), radius * 3 / 10),
        stock_->woods_look.empty() ? "palms" : stock_->woods_look);
  }
}

}  // namespace grapeshot::generator
