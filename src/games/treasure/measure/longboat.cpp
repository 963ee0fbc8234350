#include "games/treasure/measure/longboat.hpp"

#include "games/treasure/measure/forming.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::treasure {
namespace {

/// A boat that would end on somebody tries a stroke this much shorter.
constexpr Length stroke = 1_in;

/// A hull that covers a base and keeps the longboat out of contact with it.
Hull obstacle_round(Point at) { return {at + Point{0.4_in, 0_in}, 0, 2.1_in, 1.3_in}; }

/// Whether nobody else is under a seat, and no enemy touches the crew.
bool is_clear_of_figures(const Situation& now, SideId side, const Hull& hull) {
  Points seats;
  for (const DeckPlace seat : now.fixed.boat_seats) seats.push_back(on_table(hull, seat));
  return std::ranges::none_of(now.state.figures, [&](const Figure& figure) {
    return figure.stands() && !figure.berth && std::ranges::any_of(seats, [&](Point seat) {
             return now.are_friends(figure.side, side) ? overlap(figure.base(), {seat})
                                                       : in_contact(figure.base(), {seat});
           });
  });
}

/// Whether enemies of the side are aboard.
bool is_held_against(const Situation& now, SideId side) {
  const UnitIds crew = now.crew();
  return !crew.empty() && now.are_enemies(now[crew.front()].side, side);
}

}  // namespace

std::vector<DeckPlace> empty_seats(const Situation& now) {
  std::vector<DeckPlace> seats = now.fixed.boat_seats;
  for (const Figure& figure : now.state.figures) {
    if (figure.berth) std::erase(seats, *figure.berth);
  }
  return seats;
}

bool has_seats_for(const Situation& now, GroupId unit) {
  return std::ssize(empty_seats(now)) >= now[unit].strength() && !is_held_against(now, now[unit].side);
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
  const std::vector<DeckPlace> seats = those(empty_seats(now), [&](DeckPlace seat) {
    return std::ranges::none_of(crowd.pieces(), [&](const Piece& piece) {
      return !among(now[unit].models, piece.id) && overlap(piece.base, {on_table(hull, seat)});
    });
  });
  if (std::ssize(seats) < now[unit].strength()) return refuse("There is no room in the longboat.", "I13");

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
  for (const DeckPlace seat : seats) places.push_back(on_table(hull, seat));
  March march = stepping_to(now, unit, places);
  march.seats.assign(seats.begin(), seats.begin() + now[unit].strength());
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

Rowing rowing(const Situation& now, GroupId unit, Point to) {
  const Hull& hull = now.boat().hull;
  const Length whole = now.distances().row;
  std::vector<Hull> enemies;
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands() || now.are_friends(figure.side, now[unit].side)) continue;
    if (!within(figure.base(), {hull.centre, hull.length}, whole)) continue;
    if (const Hull obstacle = obstacle_round(figure.at); gap(hull, obstacle) > 0_in) enemies.push_back(obstacle);
  }
  for (Length allowance = whole; allowance > 0_in; allowance -= stroke) {
    const Passage passage = row_toward(now.fixed.waters.value(), hull, enemies, to, allowance);
    if (!is_clear_of_figures(now, now[unit].side, passage.end())) continue;
    return {poses_of(passage.course), std::min(passage.length, whole)};
  }
  return {{pose_of(hull)}};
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
