#include "games/treasure/measure/longboat.hpp"

#include "games/treasure/measure/forming.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::treasure {
namespace {

// Two abreast, and room in the bow for the swivel.
constexpr Length longboat_beam = 2.1_in;
constexpr Length thwart = 1.01_in;
constexpr Length foredeck = 1.2_in;

/// A boat that would end on somebody tries a stroke this much shorter.
constexpr Length stroke = 1_in;

/// A hull that covers a base and keeps the longboat out of contact with it.
Hull fender_round(Point at) { return {at + Point{0.4_in, 0_in}, 0, 2.1_in, 1.3_in}; }

/// Whether nobody else is under a berth, and no enemy touches the crew.
bool has_sea_room(const Situation& now, SideId side, const Hull& hull) {
  Points berths;
  for (const DeckPlace berth : now.fixed.berths) berths.push_back(on_table(hull, berth));
  return std::ranges::none_of(now.state.figures, [&](const Figure& figure) {
    return figure.stands() && !figure.berth && std::ranges::any_of(berths, [&](Point berth) {
             return figure.side == side ? overlap(figure.base(), {berth}) : in_contact(figure.base(), {berth});
           });
  });
}

}  // namespace

Hull longboat_at(const Tables& tables, const Pose& pose) {
  return {pose.at, pose.heading, (thwart * ((tables.boat_places + 1) / 2)) + foredeck, longboat_beam, HullKind::boat};
}

std::vector<DeckPlace> berths_in(const Tables& tables) {
  const std::vector<DeckPlace> from_the_stern = deck_places(longboat_at(tables, {}), Base{}.radius);
  return {from_the_stern.rend() - tables.boat_places, from_the_stern.rend()};
}

std::vector<DeckPlace> empty_berths(const Situation& now) {
  std::vector<DeckPlace> berths = now.fixed.berths;
  for (const Figure& figure : now.state.figures) {
    if (figure.berth) std::erase(berths, *figure.berth);
  }
  return berths;
}

bool is_held_against(const Situation& now, SideId side) {
  const UnitIds crew = now.crew();
  return !crew.empty() && now[crew.front()].side != side;
}

bool touches_edge(const Situation& now, const Hull& hull) {
  return std::ranges::any_of(
      outline(hull), [&](Point corner) { return gap_to_edge(now.terrain().layout(), {corner, 0_in}) <= contact_gap; });
}

Result<March> boarding(const Situation& now, GroupId unit) {
  if (is_held_against(now, now[unit].side)) {
    return refuse("An enemy holds the longboat: charge those aboard.", "I13");
  }
  const Hull& hull = now.boat().hull;
  const Crowd crowd = now.crowd();
  const std::vector<DeckPlace> berths = those(empty_berths(now), [&](DeckPlace berth) {
    return std::ranges::none_of(crowd.pieces(), [&](const Piece& piece) {
      return !among(now[unit].models, piece.id) && overlap(piece.base, {on_table(hull, berth)});
    });
  });
  if (std::ssize(berths) < now[unit].strength()) return refuse("There is no room in the longboat.", "I13");

  const auto reaches = [&](const Mover& mover) {
    const Base base = now[mover.id].base();
    const Length apart = gap(hull, base);
    if (apart <= contact_gap || apart > mover.allowance + contact_gap) return apart <= contact_gap;
    const Point alongside =
        toward(nearest_in(outline(hull), base.centre), base.centre, base.radius + (contact_gap / 2));
    const Route route = cheapest_path(crowd, mover.id, mover.gait, alongside);
    return route.cost <= mover.allowance && gap(hull, Base{route.end()}) <= contact_gap;
  };
  if (std::ranges::none_of(movers_of(now, unit), reaches)) {
    return refuse("The longboat is more than one move away.", "I13");
  }
  Points places;
  for (const DeckPlace berth : berths) places.push_back(on_table(hull, berth));
  March march = stepping_to(now, unit, places);
  march.berths.assign(berths.begin(), berths.begin() + now[unit].strength());
  return march;
}

March landing(const Situation& now, GroupId unit, Point to) {
  const Hull& hull = now.boat().hull;
  const Length pace = pace_of(now, unit, true);
  const Point rail = nearest_in(outline(hull), to);
  const Point centre = toward(rail, to, std::min(distance(rail, to), pace - Base{}.radius));
  const auto places = form_up(now, crowd_without(now, unit), unit, centre, now[unit].strength(), [&](Point at) {
    const Length apart = gap(hull, Base{at});
    return apart > 0_in && apart <= pace;
  });
  return places ? stepping_to(now, unit, *places) : standing_still(now, unit);
}

Voyage rowing(const Situation& now, GroupId unit, Point to) {
  const Hull& hull = now.boat().hull;
  const Length whole = now.distances().row;
  std::vector<Hull> enemies;
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands() || figure.side == now[unit].side) continue;
    if (!within(figure.base(), {hull.centre, hull.length}, whole)) continue;
    if (const Hull fender = fender_round(figure.at); gap(hull, fender) > 0_in) enemies.push_back(fender);
  }
  for (Length allowance = whole; allowance > 0_in; allowance -= stroke) {
    const Passage passage = row_toward(now.fixed.waters.value(), hull, enemies, to, allowance);
    if (!has_sea_room(now, now[unit].side, passage.end())) continue;
    return {poses_of(passage.course), std::min(passage.length, whole)};
  }
  return {{pose_of(hull)}};
}

std::vector<Points> reach_by_oar(const Situation& now) {
  const Piece keel{.base = {now.boat().hull.centre, longboat_beam / 3}};
  const Mover mover{.allowance = now.distances().row};
  return reach_of({now.fixed.waters.value().for_a(HullKind::boat), {keel}}, {&mover, 1});
}

std::vector<Points> reach_from_the_rail(const Situation& now, GroupId unit) {
  constexpr int degrees_between_corners = 10;
  const Hull& hull = now.boat().hull;
  const Points rail = outline(hull);
  Points rim;
  for (int bearing = 0; bearing < full_turn; bearing += degrees_between_corners) {
    const Point out = turned({pace_of(now, unit, true), 0_in}, bearing);
    rim.push_back(
        now.nearest_on_table(std::ranges::max(rail, {}, [&](Point corner) { return dot(corner, out); }) + out));
  }
  return {rim};
}

}  // namespace grapeshot::treasure
