#include "games/muskets/measure/measure.hpp"
#include "table/angle.hpp"
#include "table/itinerary.hpp"

namespace grapeshot::muskets {
namespace {

/// In degrees from straight back.
constexpr std::array retreat_bearings{0, 45, -45, 90, -90};

Length gap_to_enemy(const Situation& now, SideId side, const Base& base) {
  std::optional<Length> least;
  for (const Figure& other : now.state.figures) {
    if (now.are_friends(other.side, side) || !other.stands()) continue;
    if (const Length apart = gap(base, other.base()); !least || apart < *least) least = apart;
  }
  return least.value_or(0_in);
}

}  // namespace

Mover mover_of(const Situation& now, FigureId id) {
  return {id, now.tables().distances[now[id].mounted ? Band::long_range : Band::short_range]};
}

Trip trip_to(const Situation& now, FigureId id, Point to, std::span<const Point> via) {
  if (now[id].berth) return landing(now, id, via.empty() ? to : via.front());
  Crowd crowd = crowd_for(now, now[id].side);
  const Mover mover = mover_of(now, id);
  Route route = std::move(move_group_via(crowd, {&mover, 1}, via, to).routes.front());
  return {id, std::move(route.points), route.length, route.cost};
}

bool is_retreat(const Situation& now, const Trip& trip) {
  const Figure& figure = now[trip.figure];
  return gap_to_enemy(now, figure.side, {trip.path.back(), figure.base().radius}) >
         gap_to_enemy(now, figure.side, figure.base());
}

std::optional<Trip> straight_retreat(const Situation& now, FigureId id) {
  const Point here = now[id].at;
  const Point enemy = now[now.nearest_enemy(id).value_or(id)].at;
  const Point back = here - toward(here, enemy, mover_of(now, id).allowance);
  for (const int bearing : retreat_bearings) {
    Trip trip = trip_to(now, id, now.nearest_on_table(here + turned(back, bearing)));
    if (is_retreat(now, trip)) return trip;
  }
  return std::nullopt;
}

void make(const Tables& tables, State& state, const Trip& trip) {
  Figure& figure = state.figures[trip.figure.index()];
  figure.at = trip.path.back();
  figure.berth = trip.berth;
  figure.fast = is_fast(tables, trip.length);
  if (trip.berth) state.boats[trip.berth->boat.index()].side = figure.side;
}

}  // namespace grapeshot::muskets
