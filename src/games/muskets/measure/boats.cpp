#include "games/muskets/measure/boats.hpp"

#include <fmt/core.h>

namespace grapeshot::muskets {
namespace {

// Two abreast.
constexpr Length beam = 2.1_in;
constexpr Length thwart_spacing = 1.01_in;
constexpr Length bow_length = 1.2_in;
/// M19: how near the hull a figure gets in or out.
constexpr Length step_aboard = 1_in;

bool is_taken(const State& state, VesselId boat, DeckPlace place) {
  return std::ranges::any_of(state.figures, [&](const Figure& figure) {
    return figure.stands() && figure.is_aboard(boat) && figure.berth->place == place;
  });
}

std::vector<Hull> hulls_of(const State& state) {
  std::vector<Hull> hulls;
  hulls.reserve(state.boats.size());
  for (const Boat& boat : state.boats) hulls.push_back(boat.hull);
  return hulls;
}

/// The other boats, and a little hull round each wader that it is not already touching.
std::vector<Hull> obstacles_to(const Situation& now, VesselId boat) {
  std::vector<Hull> hulls = hulls_of(now.state);
  hulls.erase(hulls.begin() + static_cast<std::ptrdiff_t>(boat.index()));
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands() || figure.berth || now.terrain().ground_at(figure.at) != TerrainKind::shallows) continue;
    const Hull round{figure.at, 0, figure.base().radius * 2, figure.base().radius * 2};
    if (gap(now[boat].hull, round) > 0_in) hulls.push_back(round);
  }
  return hulls;
}

/// Whether nobody outside the boat would be under one of its places.
bool has_room(const Situation& now, VesselId boat, const Hull& hull) {
  return std::ranges::none_of(places_in(now.tables(), hull), [&](DeckPlace place) {
    const Base seat{on_table(hull, place)};
    return std::ranges::any_of(now.state.figures, [&](const Figure& figure) {
      return figure.stands() && !figure.is_aboard(boat) && overlap(figure.base(), seat);
    });
  });
}

std::optional<Point> footing_for(const Situation& now, const Crowd& crowd, FigureId id, Point near) {
  return landing_place(crowd, {id, now[id].side, {near}}, now[now[id].berth->boat].hull, hulls_of(now.state),
                       step_aboard);
}

}  // namespace

Hull hull_at(const Tables& tables, const Pose& pose) {
  return {pose.at, pose.heading, (thwart_spacing * ((tables.boat_places + 1) / 2)) + bow_length, beam, HullKind::boat};
}

std::vector<DeckPlace> places_in(const Tables& tables, const Hull& hull) {
  std::vector<DeckPlace> places = deck_places(hull, Base{}.radius);
  places.resize(tables.boat_places);
  std::ranges::reverse(places);
  return places;
}

std::optional<DeckPlace> free_place(const Tables& tables, const State& state, VesselId boat) {
  for (const DeckPlace place : places_in(tables, state.boats[boat.index()].hull)) {
    if (!is_taken(state, boat, place)) return place;
  }
  return std::nullopt;
}

Crowd crowd_for(const Situation& now, SideId side) {
  Crowd crowd = now.crowd();
  std::size_t next = now.state.figures.size();
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    const Hull& hull = now.state.boats[i].hull;
    for (const DeckPlace place : places_in(now.tables(), hull)) {
      if (!is_taken(now.state, VesselId{i}, place)) crowd.add({FigureId{next++}, side, {on_table(hull, place)}});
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
  const Length allowance = now.tables().distances[Band::medium_range];
  std::vector<Hull> course =
      row_toward(*now.fixed.waters, now[boat].hull, obstacles_to(now, boat), to, allowance).course;
  while (course.size() > 1 && !has_room(now, boat, course.back())) course.pop_back();
  return {boat, poses_of(course), length_of(course, allowance)};
}

void make(const Tables& tables, State& state, const Voyage& voyage) {
  Hull& hull = state.boats[voyage.boat.index()].hull;
  hull = hull_at(tables, voyage.course.back());
  for (Figure& figure : state.figures) {
    if (!figure.stands() || !figure.is_aboard(voyage.boat)) continue;
    figure.at = on_table(hull, figure.berth->place);
    figure.fast = is_fast(tables, voyage.length);
  }
}

std::vector<Points> reach_by_water(const Situation& now, VesselId boat) {
  const Crowd afloat{now.fixed.waters->for_a(HullKind::boat), {{.base = {now[boat].hull.centre, beam / 3}}}};
  const Mover mover{.allowance = now.tables().distances[Band::medium_range]};
  return reach_of(afloat, {&mover, 1});
}

bool can_land(const Situation& now, FigureId id) { return footing_for(now, now.crowd(), id, now[id].at).has_value(); }

Trip landing(const Situation& now, FigureId id, Point to) {
  Crowd crowd = crowd_for(now, now[id].side);
  const Point from = now[id].at;
  const auto ashore = footing_for(now, crowd, id, to);
  if (!ashore) return {.figure = id, .path = {from}, .berth = now[id].berth};
  Mover mover = mover_of(now, id);
  const Length step = std::min(distance(from, *ashore), mover.allowance);
  mover.allowance -= step;
  crowd.place(id, *ashore);
  Route route = std::move(move_group(crowd, {&mover, 1}, to).front());
  route.points.insert(route.points.begin(), from);
  return {id, std::move(route.points), step + route.length, step + route.cost};
}

Result<Trip> boarding(const Situation& now, FigureId id, VesselId boat) {
  const FigureIds aboard = now.aboard(boat);
  if (!aboard.empty() && now[aboard.front()].side != now[id].side) {
    return refuse(fmt::format("The enemy is in {}.", now.name(boat)), "M19");
  }
  const auto place = free_place(now.tables(), now.state, boat);
  if (!place) return refuse(fmt::format("There is no room in {}.", now.name(boat)), "M3");
  const Hull& hull = now[boat].hull;
  Trip trip{id, {now[id].at}};
  const Length apart = gap(hull, now[id].base());
  if (apart > step_aboard && apart <= mover_of(now, id).allowance + step_aboard) trip = trip_to(now, id, hull.centre);
  if (gap(hull, Base{trip.path.back()}) > step_aboard) {
    return refuse(fmt::format("{} cannot reach {} in one move.", now.name(id), now.name(boat)), "M19");
  }
  trip.path.push_back(on_table(hull, *place));
  trip.berth = {boat, *place};
  return trip;
}

}  // namespace grapeshot::muskets
