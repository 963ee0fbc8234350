#include "table/vessel.hpp"

#include "table/angle.hpp"
#include "table/polygon.hpp"
#include "table/segment.hpp"

namespace grapeshot {
namespace {

using geometry::Segment;
using geometry::side;

// As it would lie at the table's corner on a heading of 0. The bow tapers over three quarters of the beam.
Points deck_plan(const Hull& hull) {
  const Length bow = hull.length / 2;
  const Length shoulder = bow - std::min(hull.beam * 3 / 4, bow);
  const Length rail = hull.beam / 2;
  return {{bow, 0_in}, {shoulder, rail}, {-bow, rail}, {-bow, -rail}, {shoulder, -rail}};
}

Length distance_to(const Points& polygon, Point point) {
  if (contains(polygon, point)) return 0_in;
  Length least = distance(polygon.front(), point);
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    least = std::min(least, distance(side(polygon, corner), point));
  }
  return least;
}

template <class Test>
bool any_side(const Points& polygon, const Test& test) {
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    if (test(side(polygon, corner))) return true;
  }
  return false;
}

bool lies_across(const Points& polygon, const Segment& line) {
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
  const Points deck = deck_plan(hull);
  const Point centre{place.forward, place.starboard};
  return contains(deck, centre) &&
         !any_side(deck, [&](const Segment& rail) { return nearer_than(rail, centre, radius); });
}

Points outline(const Hull& hull) {
  Points corners = deck_plan(hull);
  for (Point& corner : corners) corner = on_table(hull, {corner.x, corner.y});
  return corners;
}

Length gap(const Hull& hull, const Base& base) {
  return std::max(0_in, distance_to(outline(hull), base.centre) - base.radius);
}

Length gap(const Hull& a, const Hull& b) {
  const Points one = outline(a);
  const Points other = outline(b);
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
    const Points corners = outline(hull);
    return lies_across(corners, line) && !contains(corners, a.centre) && !contains(corners, b.centre);
  };
  return std::ranges::none_of(hulls, hides) && terrain.sees(a, b);
}

}  // namespace grapeshot
