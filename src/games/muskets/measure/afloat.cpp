#include <fmt/core.h>

#include "games/muskets/measure/measure.hpp"

namespace grapeshot::muskets {
namespace {

/// M19: how near the hull a figure gets in or out.
constexpr Length step_aboard = 1_in;

std::vector<Hull> hulls_of(const Situation& now, std::optional<VesselId> but = {}) {
  std::vector<Hull> hulls;
  for (const VesselId boat : now.boats()) {
    if (boat != but) hulls.push_back(now[boat].hull);
  }
  return hulls;
}

std::optional<Point> footing_for(const Situation& now, const Crowd& crowd, FigureId id, Point near) {
  return landing_place(crowd, now.piece_of(id, {near}), now[now[id].berth->boat].hull, hulls_of(now), step_aboard);
}

}  // namespace

std::vector<DeckPlace> free_seats(const Tables& tables, const State& state, VesselId boat) {
  std::vector<DeckPlace> seats = seats_in(state.boats[boat.index()].hull, tables.boat_places);
  for (const Figure& figure : state.figures) {
    if (figure.stands() && figure.is_aboard(boat)) std::erase(seats, figure.berth->place);
  }
  return seats;
}

Result<std::vector<DeckPlace>> seats_for(const Situation& now, SideId side, VesselId boat) {
  if (const FigureIds aboard = now.aboard(boat); !aboard.empty() && now.are_enemies(now[aboard.front()].side, side)) {
    return refuse(fmt::format("The enemy is in {}.", now.name(boat)), "M19");
  }
  if (auto seats = free_seats(now.tables(), now.state, boat); !seats.empty()) return seats;
  return refuse(fmt::format("There is no room in {}.", now.name(boat)), "M3");
}

Crowd crowd_for(const Situation& now, SideId side) {
  Crowd crowd = now.crowd();
  std::size_t next = now.state.figures.size();
  for (const VesselId boat : now.boats()) {
    for (const DeckPlace seat : free_seats(now.tables(), now.state, boat)) {
      crowd.add({FigureId{next++}, now.team(side), {on_table(now[boat].hull, seat)}});
    }
  }
  return crowd;
}

bool can_row(const Situation& now, VesselId boat) {
  return std::ranges::any_of(now.state.figures, [&](const Figure& figure) {
    return figure.stands() && figure.is_aboard(boat) && figure.side == now.active() && !figure.condition.wounded &&
           !figure.condition.suppressed;
  });
}

Voyage voyage_to(const Situation& now, VesselId boat, Point to) {
  std::vector<Hull> obstacles = hulls_of(now, boat);
  std::vector<Base> outsiders;
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands() || figure.is_aboard(boat)) continue;
    outsiders.push_back(figure.base());
    const bool wades = !figure.berth && now.terrain().ground_at(figure.at) == TerrainKind::shallows;
    if (wades) add_bather(obstacles, now[boat].hull, figure.base());
  }
  const std::vector<DeckPlace> seats = seats_in(now[boat].hull, now.tables().boat_places);
  Rowing way = rowing_toward(*now.fixed.waters, now[boat].hull, obstacles, to, now.tables().rowing(),
                             [&](const Hull& hull) { return has_room(hull, seats, outsiders); });
  return {boat, std::move(way.course), way.length};
}

void make(const Tables& tables, State& state, const Voyage& voyage) {
  Hull& hull = state.boats[voyage.boat.index()].hull;
  hull = rowing_boat(tables.boat_places, voyage.course.back());
  for (Figure& figure : state.figures) {
    if (!figure.stands() || !figure.is_aboard(voyage.boat)) continue;
    figure.at = on_table(hull, figure.berth->place);
    figure.fast = is_fast(tables, voyage.length);
  }
}

/// The search sets out from the middle of the boat, so a place that is wanted there is the soonest found.
bool can_land(const Situation& now, FigureId id) {
  return footing_for(now, now.crowd(), id, now[now[id].berth->boat].hull.centre).has_value();
}

Trip landing(const Situation& now, FigureId id, Point to) {
  Crowd crowd = crowd_for(now, now[id].side);
  const Point from = now[id].at;
  const auto ashore = footing_for(now, crowd, id, to);
  if (!ashore) return {.figure = id, .path = {from}, .berth = now[id].berth};
  Route route = land_and_walk(crowd, mover_of(now, id), from, *ashore, distance(from, *ashore), to);
  return {id, std::move(route.points), route.length, route.cost};
}

Result<Trip> boarding(const Situation& now, FigureId id, VesselId boat) {
  const auto seats = seats_for(now, now[id].side, boat);
  if (!seats) return refuse(seats.error());
  const Hull& hull = now[boat].hull;
  Trip trip{id, {now[id].at}};
  const Length apart = gap(hull, now[id].base());
  if (apart > step_aboard && apart <= mover_of(now, id).allowance + step_aboard) trip = trip_to(now, id, hull.centre);
  if (gap(hull, Base{trip.path.back()}) > step_aboard) {
    return refuse(fmt::format("{} cannot reach {} in one move.", now.name(id), now.name(boat)), "M19");
  }
  trip.path.push_back(on_table(hull, seats->front()));
  trip.berth = {boat, seats->front()};
  return trip;
}

}  // namespace grapeshot::muskets
