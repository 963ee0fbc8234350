#include "table/afloat.hpp"

#include "table/angle.hpp"
#include "table/chart.hpp"
#include "table/memo.hpp"
#include "table/moves.hpp"
#include "table/polygon.hpp"
#include "table/spots.hpp"

namespace grapeshot {
namespace {

using geometry::Box;
using geometry::Edge;
using geometry::Segment;
using geometry::side;

constexpr geometry::Roles coast = geometry::role::rock_face;
// A hull stops this far short: in contact, but clear of rounding.
constexpr Length fender = 0.04_in;
constexpr Length sea_room = 0.1_in;
constexpr Length landing_spacing = 0.25_in;
constexpr int landing_steps = 48;

Layout as_found_by(HullKind hull, const Layout& layout) {
  const auto found = [&](TerrainKind kind) {
    const bool afloat = kind == TerrainKind::deep_water || (kind == TerrainKind::shallows && hull == HullKind::boat);
    return afloat ? TerrainKind::open : TerrainKind::rock;
  };
  Layout water{layout.width, layout.depth, found(layout.ground)};
  for (const Feature& feature : layout.features) {
    if (geometry::is_ground(feature.kind)) water.features.push_back({found(feature.kind), feature.points});
  }
  return water;
}

/// The hull's turning radius: no part of it is farther from its centre.
Length swing_of(const Hull& hull) { return distance({}, {hull.length / 2, hull.beam / 2}); }

bool lies_on(const Points& corners, const Segment& line) {
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    if (meets(side(corners, corner), line)) return true;
  }
  return contains(corners, line.a);
}

bool fouls(const Hull& hull, const Points& corners, const Hull& other) {
  if (!within(Base{hull.centre, swing_of(hull)}, Base{other.centre, swing_of(other)}, sea_room)) return false;
  const Points theirs = outline(other);
  for (std::size_t corner = 0; corner < theirs.size(); ++corner) {
    if (lies_on(corners, side(theirs, corner))) return true;
  }
  return contains(theirs, hull.centre);
}

/// Finds the first thing that a polygon meets as it moves by a step.
class Sweep {
 public:
  Sweep(Points corners, Point step) : corners_{std::move(corners)}, step_{step}, length_{distance({}, step)} {
    const Box start = geometry::box_of(corners_);
    box_ = start.with(start.low + step).with(start.high + step);
  }

  const Box& box() const { return box_; }
  Length clear_for() const { return touch_ ? clear_for_ : length_; }
  std::optional<Point> touch() const { return touch_; }

  void against(const Segment& barrier) {
    if (!box_.meets(barrier.box())) return;
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
      const Segment track{corners_[corner], corners_[corner] + step_};
      if (const auto along = meeting(track, barrier)) note(*along, track.at(along->thou(), length_.thou()));
      for (const Point end : {barrier.a, barrier.b}) {
        if (const auto along = meeting({end, end - step_}, side(corners_, corner))) note(*along, end);
      }
    }
  }

  void against(const Points& polygon) {
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) against(side(polygon, corner));
  }

 private:
  std::optional<Length> meeting(const Segment& track, const Segment& line) const {
    if (!meets(track, line) || cross(track.step(), line.step()) == 0) return std::nullopt;
    return meeting_along(track, length_, line);
  }

  void note(Length along, Point at) {
    if (touch_ && along >= clear_for_) return;
    clear_for_ = along;
    touch_ = at;
  }

  Points corners_;
  Point step_;
  Length length_, clear_for_;
  Box box_;
  std::optional<Point> touch_;
};

/// Represents each hull as a row of enemy bases along its keel, so that the path finder for figures can be used.
Crowd crowd_of(const Terrain& water, std::span<const Hull> hulls) {
  Crowd crowd{water, {}};
  for (const Hull& hull : hulls) {
    const Length radius = hull.beam / 2;
    const Length half_keel = (hull.length / 2) - (radius / 2);
    const std::int64_t spans = std::max<std::int64_t>(1, 2 * half_keel.thou() / radius.thou());
    for (std::int64_t span = 0; span <= spans; ++span) {
      const Point centre = on_table(hull, {(half_keel * (2 * span) / spans) - half_keel, 0_in});
      crowd.add({FigureId{crowd.pieces().size()}, SideId{1}, {centre, radius}});
    }
  }
  return crowd;
}

Points way_among(Crowd crowd, Point from, Point to, Length clearance) {
  Piece sailor{FigureId{crowd.pieces().size()}, SideId{0}, {from, clearance}};
  const auto offing = geometry::nearest_on_grid(from, clearance / 4, landing_steps / 3, [&](Point point) {
    sailor.base.centre = point;
    return crowd.terrain().can_stand(sailor.base) && crowd.is_free(sailor);
  });
  if (!offing) return {};
  crowd.add(sailor);
  Points way = cheapest_path(crowd, sailor.id, {}, to).points;
  std::erase(way, from);
  return way;
}

/// Moves a boat along a way. Where it has no room to turn, it moves without turning.
Passage follow(const Waters& waters, const Hull& boat, std::span<const Hull> others, const Points& way,
               Length allowance) {
  Passage passage{{boat}};
  for (const Point corner : way) {
    Hull hull = passage.end();
    const Length leg = distance(hull.centre, corner);
    if (leg <= fender || passage.length >= allowance) continue;
    hull.heading = heading_of(corner - hull.centre);
    if (hull.heading != passage.end().heading && floats(waters, hull, others)) passage.course.push_back(hull);
    const Length left = allowance - passage.length;
    const Point goal = leg <= left ? corner : toward(hull.centre, corner, left);
    const Run run = slide(waters, passage.end(), others, goal - hull.centre);
    if (run.length > 0_in) passage.course.push_back(run.end);
    passage.length += run.collision ? run.length : std::min(leg, left);
    passage.collision = run.collision;
  }
  return passage;
}

Points way_to_row(const Waters& waters, const Hull& boat, std::span<const Hull> others, Point to) {
  const Terrain& water = waters.for_a(boat.kind);
  const Length unlimited = (water.layout().width + water.layout().depth) * 4;
  const auto short_by = [&](const Points& way) {
    const Passage whole = follow(waters, boat, others, way, unlimited);
    return distance(whole.collision.value_or(whole.end().centre), to);
  };
  Points best{to};
  Length least = short_by(best);
  // Look first for water wide enough to turn in, and then for any that the boat can pass through.
  for (const Length clearance : {swing_of(boat) + sea_room, (boat.beam / 2) + (sea_room * 4)}) {
    if (least <= boat.beam) break;
    Points way = way_among(crowd_of(water, others), boat.centre, to, clearance);
    way.push_back(to);
    if (const Length left = short_by(way); left + boat.beam < least || left <= fender) {
      least = left;
      best = std::move(way);
    }
  }
  return best;
}

struct RowingAsked {
  std::uint64_t water = 0;
  std::vector<Hull> hulls;  ///< The boat's is the last.
  Point to;

  bool operator==(const RowingAsked& other) const {
    const auto fields = [](const Hull& it) { return std::tie(it.centre, it.heading, it.length, it.beam, it.kind); };
    return water == other.water && to == other.to && std::ranges::equal(hulls, other.hulls, {}, fields, fields);
  }
  std::uint64_t hash() const { return scatter(hulls.front().centre + hulls.back().centre, to); }
};
using KnownRowings = Memo<RowingAsked, Points, 8>;

std::vector<DeckPlace> lay_out_deck(const Hull& hull, Length radius) {
  // Turning a hull rounds each place's coordinates. This slack keeps neighbours from overlapping afterwards.
  constexpr Length slack = 0.004_in;
  const Length spacing = (radius * 2) + slack;
  const std::int64_t files = hull.beam.thou() / (2 * radius.thou());
  const auto fits = [&](DeckPlace place) { return fits_on_deck(hull, place, radius - (slack * files)); };
  std::vector<DeckPlace> places;
  for (Length forward = radius - (hull.length / 2); forward < hull.length / 2; forward += spacing) {
    const std::size_t before = places.size();
    // Toward the bow, fewer stand abreast.
    for (std::int64_t abreast = files; abreast > 0 && places.size() == before; --abreast) {
      const Length outermost = spacing * (abreast - 1) / 2;
      if (!fits({forward, outermost})) continue;
      for (std::int64_t file = 0; file < abreast; ++file) places.push_back({forward, (spacing * file) - outermost});
    }
  }
  return places;
}

struct DeckAsked {
  Length length, beam, radius;

  bool operator==(const DeckAsked&) const = default;
  std::uint64_t hash() const { return scatter({length, beam}, {}, radius); }
};
using KnownDecks = Memo<DeckAsked, std::vector<DeckPlace>, 7>;

}  // namespace

Waters::Waters(const Layout& layout)
    : deep_{as_found_by(HullKind::ship, layout)}, any_{as_found_by(HullKind::boat, layout)} {}

bool floats(const Waters& waters, const Hull& hull, std::span<const Hull> others) {
  const geometry::Chart& chart = waters.for_a(hull.kind).chart();
  const Points corners = outline(hull);
  const Box box = geometry::box_of(corners);
  const Box table = chart.bounds(0_in);
  return table.holds(box.low) && table.holds(box.high) && chart.ground_at(hull.centre) == TerrainKind::open &&
         !chart.any_edge(box, coast, [&](const Edge& edge) { return lies_on(corners, edge.line); }) &&
         std::ranges::none_of(others, [&](const Hull& other) { return fouls(hull, corners, other); });
}

std::optional<Point> beached_at(const Waters& waters, const Hull& boat) {
  const Points corners = outline(boat);
  std::optional<Point> touch;
  const auto touches = [&](const Segment& line, Point point) {
    if (within(line, point, contact_gap)) touch = point;
    return touch.has_value();
  };
  const Box near = geometry::box_of(corners).grown(contact_gap);
  waters.for_a(HullKind::boat).chart().any_edge(near, coast, [&](const Edge& edge) {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const Segment rail = side(corners, corner);
      if (touches(edge.line, rail.a) || touches(rail, edge.line.a) || touches(rail, edge.line.b)) return true;
    }
    return false;
  });
  return touch;
}

Run slide(const Waters& waters, const Hull& hull, std::span<const Hull> others, Point step) {
  if (step == Point{}) return {hull};
  const geometry::Chart& chart = waters.for_a(hull.kind).chart();
  Sweep sweep{outline(hull), step};
  chart.any_edge(sweep.box(), coast, [&](const Edge& edge) {
    sweep.against(edge.line);
    return false;
  });
  const Box table = chart.bounds(-geometry::hair);
  sweep.against(Points{table.low, {table.high.x, table.low.y}, table.high, {table.low.x, table.high.y}});
  for (const Hull& other : others) {
    if (sweep.box().grown(swing_of(other)).holds(other.centre)) sweep.against(outline(other));
  }

  Run run{hull, sweep.clear_for() - (sweep.touch() ? fender : 0_in), sweep.touch()};
  const Length whole = distance({}, step);
  // Where the hull only grazes the shore, rounding may put it aground, so back off until it floats.
  for (; run.length > 0_in; run.length -= fender) {
    run.end.centre = hull.centre + scaled(step, run.length.thou(), whole.thou());
    if (!run.collision || floats(waters, run.end, others)) return run;
  }
  return {hull, 0_in, run.collision};
}

Run run_ahead(const Waters& waters, const Hull& hull, std::span<const Hull> others, Length length) {
  Run run = slide(waters, hull, others, turned({length, 0_in}, hull.heading));
  if (!run.collision) run.length = abs(length);
  return run;
}

Passage row_toward(const Waters& waters, const Hull& boat, std::span<const Hull> others, Point to, Length allowance) {
  RowingAsked asked{waters.for_a(boat.kind).chart().serial(), {others.begin(), others.end()}, to};
  asked.hulls.push_back(boat);
  const Points& way = KnownRowings::answer(asked, [&] { return way_to_row(waters, boat, others, to); });
  return follow(waters, boat, others, way, allowance);
}

Points way_by_water(const Waters& waters, HullKind kind, Point from, Point to, Length clearance) {
  return way_among({waters.for_a(kind), {}}, from, to, clearance);
}

std::vector<DeckPlace> deck_places(const Hull& hull, Length radius) {
  return KnownDecks::answer({hull.length, hull.beam, radius}, [&] { return lay_out_deck(hull, radius); });
}

std::optional<Point> landing_place(const Crowd& crowd, const Piece& piece, const Hull& hull,
                                   std::span<const Hull> hulls, Length reach) {
  const Length furthest = swing_of(hull) + reach + piece.base.radius;
  const geometry::Chart& chart = crowd.terrain().chart();
  const Box near = geometry::box_of(outline(hull)).grown(reach + piece.base.radius + landing_spacing);
  const bool is_by_land =
      chart.ground_at(hull.centre) != TerrainKind::deep_water ||
      chart.any_edge(near, geometry::role::shore, [&](const Edge& edge) { return near.meets(edge.line.box()); });
  if (!is_by_land) return std::nullopt;
  const int steps = static_cast<int>(std::min<std::int64_t>(furthest.thou() / landing_spacing.thou(), landing_steps));
  // Most of the places are plainly too far from her sides, which takes less finding out than the gap does.
  const Point ahead = on_table(hull, {1_in, 0_in}) - hull.centre;
  const Length margin = reach + piece.base.radius + landing_spacing;
  const auto is_alongside = [&](Point point) {
    return std::abs(cross(ahead, point - hull.centre)) <= ((hull.beam / 2) + margin).thou() * Length::per_inch;
  };
  std::optional<Point> best;
  geometry::nearest_on_grid(hull.centre, landing_spacing, steps, [&](Point point) {
    if (!is_alongside(point)) return false;
    if (best && squared_distance(point, piece.base.centre) >= squared_distance(*best, piece.base.centre)) return false;
    const Base base{point, piece.base.radius};
    const auto covers = [&](const Hull& other) {
      return within(base, {other.centre, swing_of(other)}, sea_room) && gap(other, base) == 0_in;
    };
    if (!crowd.terrain().can_stand(base)) return false;
    const Length away = gap(hull, base);
    if (away > 0_in && away <= reach && crowd.is_free({piece.id, piece.side, base}) &&
        std::ranges::none_of(hulls, covers)) {
      best = point;
    }
    return false;
  });
  return best;
}

}  // namespace grapeshot
