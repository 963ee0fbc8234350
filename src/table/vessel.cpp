#include "table/vessel.hpp"

#include "table/angle.hpp"
#include "table/ray.hpp"

namespace grapeshot {
namespace {

using geometry::encloses;
using geometry::Segment;

using Corners = std::array<Point, 5>;

// The hull's corners as they would be at the origin, on a heading of 0. The bow tapers over three quarters of the beam.
Corners deck_plan(const Hull& hull) {
  const Length bow = hull.length / 2;
  const Length shoulder = bow - std::min(hull.beam * 3 / 4, bow);
  const Length rail = hull.beam / 2;
  return {{{bow, 0_in}, {shoulder, rail}, {-bow, rail}, {-bow, -rail}, {shoulder, -rail}}};
}

Corners corners_of(const Hull& hull) {
  Corners corners = deck_plan(hull);
  for (Point& corner : corners) corner = on_table(hull, {corner.x, corner.y});
  return corners;
}

template <class Test>
bool any_side(const Corners& polygon, const Test& test) {
  Point before = polygon.back();
  return std::ranges::any_of(polygon,
                             [&](Point corner) { return test(Segment{std::exchange(before, corner), corner}); });
}

Length distance_to(const Corners& polygon, Point point) {
  if (encloses(polygon, point)) return 0_in;
  Length least = distance(polygon.front(), point);
  any_side(polygon, [&](const Segment& rail) {
    if (nearer_than(rail, point, least)) least = distance(rail, point);
    return false;
  });
  return least;
}

bool lies_across(const Corners& polygon, const Segment& line) {
  return any_side(polygon, [&](const Segment& rail) { return meets(rail, line); });
}

}  // namespace

Point on_table(const Hull& hull, DeckPlace place) {
  return hull.centre + turned({place.forward, place.starboard}, hull.heading);
}

DeckPlace on_deck(const Hull& hull, Point point) {
  const Point step = turned(point - hull.centre, -(hull.heading % full_turn));
  return {step.x, step.y};
}

bool fits_on_deck(const Hull& hull, DeckPlace place, Length radius) {
  const Corners deck = deck_plan(hull);
  const Point centre{place.forward, place.starboard};
  return encloses(deck, centre) &&
         !any_side(deck, [&](const Segment& rail) { return nearer_than(rail, centre, radius); });
}

Points outline(const Hull& hull) {
  const Corners corners = corners_of(hull);
  return {corners.begin(), corners.end()};
}

Length gap(const Hull& hull, const Base& base) {
  return std::max(0_in, distance_to(corners_of(hull), base.centre) - base.radius);
}

Length gap(const Hull& a, const Hull& b) {
  const Corners one = corners_of(a);
  const Corners other = corners_of(b);
  if (any_side(one, [&](const Segment& rail) { return lies_across(other, rail); })) return 0_in;
  Length least = distance(one.front(), other.front());
  for (const Point corner : one) least = std::min(least, distance_to(other, corner));
  for (const Point corner : other) least = std::min(least, distance_to(one, corner));
  return least;
}

bool sees(const Terrain& terrain, std::span<const Hull> hulls, const Base& a, const Base& b) {
  const Segment line{a.centre, b.centre};
  const auto hides = [&](const Hull& hull) {
    if (hull.kind == HullKind::boat || !within(line, hull.centre, (hull.length + hull.beam) / 2)) return false;
    const Corners corners = corners_of(hull);
    return lies_across(corners, line) && !encloses(corners, a.centre) && !encloses(corners, b.centre);
  };
  return std::ranges::none_of(hulls, hides) && terrain.sees(a, b);
}

}  // namespace grapeshot
