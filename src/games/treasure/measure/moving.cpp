#include "games/treasure/measure/moving.hpp"

#include "games/treasure/measure/forming.hpp"
#include "table/itinerary.hpp"

namespace grapeshot::treasure {
namespace {

/// Difficult ground shortens the whole unit's move, so routes pay nothing extra for it.
constexpr Gait any_ground{.slow_cost = 1, .obstacle = 0_in};
/// A click this near to a marker or an edge means it.
constexpr Length snap = 1_in;
constexpr Length shortest_try = 0.5_in;

/// For routes that go round difficult ground, or stop short of it.
Gait avoiding_difficulty(Length pace) { return {.slow_cost = 1, .obstacle = 0_in, .toll = pace}; }

std::vector<Mover> movers_at(const Situation& now, GroupId unit, Length allowance, const Gait& gait) {
  std::vector<Mover> movers;
  movers.reserve(now[unit].models.size());
  for (const FigureId id : now[unit].models) movers.push_back({id, allowance, gait});
  return movers;
}

bool starts_in_difficulty(const Situation& now, GroupId unit) {
  return std::ranges::any_of(now[unit].models, [&](FigureId id) { return is_difficult(now, now[id].at); });
}

/// I7: models that are all within half the distance of one model are within the whole distance of one another.
Tether tether_to(const Situation& now, FigureId anchor) {
  return {anchor, (now.distances().together / 2) - Base{}.radius};
}

/// In its own arrangement if it can; failing that, closed up; failing that, not so far.
March keeping_together(const Situation& now, GroupId unit, Point to, Length allowance, const Gait& gait,
                       std::span<const Point> via = {}) {
  const Crowd before = crowd_round(now, unit);
  for (; allowance >= shortest_try; allowance = allowance / 2) {
    for (const bool tethered : {false, true}) {
      Crowd crowd = before;
      const auto tether =
          tethered ? std::optional{tether_to(now, now.foremost(unit, now.centre_of(unit)))} : std::nullopt;
      March march{move_group_via(crowd, movers_at(now, unit, allowance, gait), via, to, tether).routes};
      if (is_together(now, march.ends())) return march;
    }
  }
  return standing_still(now, unit);
}

March at_best_pace(const Situation& now, GroupId unit, Point to) {
  const Length full = pace_of(now, unit, false);
  const auto slowly = [&] { return keeping_together(now, unit, to, pace_of(now, unit, true), any_ground); };
  if (starts_in_difficulty(now, unit)) return slowly();
  if (March straight = keeping_together(now, unit, to, full, any_ground); !straight.is_hindered()) return straight;

  March slow = slowly();
  const Point from = now.centre_of(unit);
  const bool is_near = distance(from, to) <= full;
  if (slow.is_hindered() && !is_near) return slow;
  March round = keeping_together(now, unit, is_near ? to : toward(from, to, full), full, avoiding_difficulty(full));
  const auto short_by = [&](const March& march) { return distance(middle(march.ends()), to); };
  if (round.is_hindered() || short_by(round) + contact_gap >= short_by(slow)) return slow;
  return round;
}

}  // namespace

Points March::ends() const {
  Points places;
  places.reserve(routes.size());
  for (const Route& route : routes) places.push_back(route.end());
  return places;
}

Length March::length() const { return std::ranges::max_element(routes, {}, &Route::length)->length; }

Length pace_of(const Situation& now, GroupId unit, bool difficult) {
  const Distances& distances = now.distances();
  return distances.move - (difficult ? distances.difficult : 0_in) - (now.is_laden(unit) ? distances.carrying : 0_in);
}

bool is_difficult(const Situation& now, Point at) {
  const TerrainKind ground = now.terrain().ground_at(at);
  return ground == TerrainKind::woods || ground == TerrainKind::rough || ground == TerrainKind::shallows;
}

std::vector<Mover> movers_of(const Situation& now, GroupId unit) {
  if (starts_in_difficulty(now, unit)) return movers_at(now, unit, pace_of(now, unit, true), any_ground);
  return movers_at(now, unit, pace_of(now, unit, false),
                   {.slow_cost = 1, .obstacle = 0_in, .toll = now.distances().difficult});
}

March standing_still(const Situation& now, GroupId unit) { return stepping_to(now, unit, now.places_of(unit)); }

March stepping_to(const Situation& now, GroupId unit, const Points& places) {
  March march;
  for (const FigureId id : now[unit].models) {
    const Point from = now[id].at;
    const Point to = places[march.routes.size()];
    march.routes.push_back({from == to ? Points{from} : Points{from, to}, distance(from, to), distance(from, to)});
  }
  return march;
}

March march_toward(const Situation& now, GroupId unit, Point to) {
  const auto led_to = [&](Point goal) {
    return at_best_pace(now, unit, now.nearest_on_table(goal + now.centre_of(unit) - now[now.foremost(unit, goal)].at));
  };
  if (now.load_of(unit)) {
    const bool means_edge = gap_to_edge(now.terrain().layout(), {to}) <= snap;
    return at_best_pace(now, unit, means_edge ? nearest_on_edge(now, to) : to);
  }
  March march = at_best_pace(now, unit, to);
  for (const Marker& marker : now.state.markers) {
    if (!marker.lies_free() || distance(marker.at, to) > snap || any_touches(march.ends(), marker)) continue;
    if (!within(now[now.foremost(unit, marker.at)].base(), marker.base(), pace_of(now, unit, false) + contact_gap))
      continue;
    if (March led = led_to(marker.at); any_touches(led.ends(), marker)) return led;
  }
  return march;
}

March march_via(const Situation& now, GroupId unit, std::span<const Point> via, Point to) {
  const auto at_pace = [&](bool difficult) {
    return keeping_together(now, unit, to, pace_of(now, unit, difficult), any_ground, via);
  };
  if (starts_in_difficulty(now, unit)) return at_pace(true);
  March march = at_pace(false);
  if (march.is_hindered()) return at_pace(true);
  return march;
}

std::optional<March> charge_at(const Situation& now, GroupId unit, GroupId target, Length extra) {
  const Length full = pace_of(now, unit, false) + extra;
  if (now.range_between(unit, target) > full + contact_gap) return std::nullopt;
  const FigureIds targets = now.nearest_first(now[target].models, now[unit].models);
  const Crowd before = crowd_round(now, unit);
  const auto attempt = [&](Length allowance, const Gait& gait) -> std::optional<March> {
    const Tether tether = tether_to(now, now.foremost(unit, now[targets.front()].at));
    for (const bool tethered : {false, true}) {
      Crowd crowd = before;
      March march{charge_group(crowd, movers_at(now, unit, allowance, gait), targets,
                               tethered ? std::optional{tether} : std::nullopt)};
      if (!march.goes_anywhere()) break;
      if (is_together(now, march.ends())) return march;
    }
    return std::nullopt;
  };
  if (!starts_in_difficulty(now, unit)) {
    if (auto march = attempt(full, avoiding_difficulty(full)); march && !march->is_hindered()) return march;
  }
  return attempt(pace_of(now, unit, true) + extra, any_ground);
}

March falling_back(const Situation& now, GroupId unit, Point cause) {
  const Point from = now.centre_of(unit);
  const Points places = now.places_of(unit);
  // T7: the whole unit stops when one of its models gets to the edge.
  for (Length length = now.distances().fall_back; length > 0_in; length -= contact_gap / 2) {
    const Point step = from - toward(from, cause, length);
    const auto fits = [&](Point at) { return gap_to_edge(now.terrain().layout(), {at + step}) >= 0_in; };
    if (std::ranges::all_of(places, fits)) {
      return keeping_together(now, unit, from + step, now.distances().fall_back, any_ground);
    }
  }
  return standing_still(now, unit);
}

bool touches_edge(const Situation& now, const Points& places) {
  return std::ranges::any_of(places,
                             [&](Point at) { return gap_to_edge(now.terrain().layout(), {at}) <= contact_gap; });
}

bool any_touches(const Points& places, const Marker& marker) {
  return std::ranges::any_of(places, [&](Point at) { return in_contact({at}, marker.base()); });
}

std::optional<std::size_t> marker_at_hand(const Situation& now, GroupId unit, bool buried) {
  const std::vector<Marker>& markers = now.state.markers;
  const Points places = now.places_of(unit);
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < markers.size(); ++i) {
    const Marker& marker = markers[i];
    if (!marker.lies_free() || marker.pile.has_value() == buried) continue;
    const bool touches = now.measure().allows([&] {
      return now.is_aboard(unit) ? gap(now.boat().hull, marker.base()) <= contact_gap : any_touches(places, marker);
    });
    if (touches && (!found || marker.pile > markers[*found].pile)) found = i;
  }
  return found;
}

}  // namespace grapeshot::treasure
