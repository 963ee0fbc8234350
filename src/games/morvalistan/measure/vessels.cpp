#include "games/morvalistan/measure/vessels.hpp"

#include "table/angle.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr Length sounding_interval = 0.5_in;

/// The other vessels, and a little hull round each swimmer that it is not already touching.
std::vector<Hull> obstacles_to(const Situation& now, VesselId id) {
  const Vessel& vessel = now[id];
  std::vector<Hull> hulls;
  for (const Vessel& other : now.state.vessels) {
    if (&other != &vessel && !other.sunk_by) hulls.push_back(other.hull);
  }
  const Length sweep = vessel.hull.length + build_of(now, id).move;
  for (const FigureId swimmer : now.standing([&](FigureId figure) {
         return within(now[figure].base(), {vessel.hull.centre}, sweep) && !now[figure].is_hidden() &&
                now.is_swimming(figure);
       })) {
    const Hull round{now[swimmer].at, 0, Base{}.radius * 2, Base{}.radius * 2};
    if (gap(vessel.hull, round) > 0_in) hulls.push_back(round);
  }
  return hulls;
}

/// Whether nobody outside it would be under one of its places.
bool has_sea_room(const Situation& now, VesselId id, const Hull& hull) {
  const FigureIds near = now.standing([&](FigureId figure) {
    return !now[figure].is_aboard(id) && within(now[figure].base(), {hull.centre}, hull.length / 2) &&
           !now[figure].is_hidden();
  });
  return std::ranges::none_of(places_on(hull), [&](DeckPlace place) {
    const Base seat{on_table(hull, place)};
    return std::ranges::any_of(near, [&](FigureId figure) { return overlap(now[figure].base(), seat); });
  });
}

}  // namespace

const VesselRow& build_of(const Situation& now, VesselId vessel) {
  return now.tables().vessels[now.fixed.file.vessels[vessel.index()].kind];
}

Hull hull_at(const Tables& tables, VesselKind kind, const Pose& pose) {
  return {pose.at, pose.heading, tables.vessels[kind].length, tables.vessels[kind].beam};
}

std::vector<DeckPlace> places_on(const Hull& hull) {
  std::vector<DeckPlace> places = deck_places(hull, Base{}.radius);
  std::ranges::reverse(places);
  return places;
}

std::vector<DeckPlace> free_places(const State& state, VesselId vessel) {
  std::vector<DeckPlace> places = places_on(state.vessels[vessel.index()].hull);
  for (const Figure& figure : state.figures) {
    if (figure.is_aboard(vessel) && figure.stands()) std::erase(places, figure.berth->place);
  }
  return places;
}

bool can_sail(const Situation& now, VesselId vessel) {
  return !now[vessel].sunk_by && !now[vessel].stopped && std::ranges::any_of(now.aboard(vessel), [&](FigureId id) {
    return now[id].side == now[vessel].side && now.is_armed(id) && now.unit(id).role == Role::fighter;
  });
}

Voyage voyage_to(const Situation& now, VesselId vessel, Point to) {
  const Length allowance = build_of(now, vessel).move;
  Passage passage = row_toward(*now.fixed.waters, now[vessel].hull, obstacles_to(now, vessel), to, allowance);
  while (passage.course.size() > 1 && !has_sea_room(now, vessel, passage.end())) passage.course.pop_back();
  Voyage voyage{vessel, poses_of(passage.course), length_of(passage.course, allowance)};
  if (voyage.length + contact_gap >= allowance) voyage.goal = to;
  return voyage;
}

std::vector<Points> reach_by_water(const Situation& now, VesselId vessel) {
  const Hull& hull = now[vessel].hull;
  const Crowd afloat{now.fixed.waters->for_a(hull.kind), {{.base = {hull.centre, hull.beam / 3}}}};
  const Mover mover{.allowance = build_of(now, vessel).move};
  return reach_of(afloat, {&mover, 1});
}

Points gangways_of(const Terrain& terrain, const Hull& hull) {
  const Points corners = outline(hull);
  // A little short of the limit, so that `landing_place` is sure to find the same ground.
  const Length out = gangplank + (Base{}.radius / 2);
  Points places;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point from = corners[i];
    const Point to = corners[(i + 1) % corners.size()];
    const Point offing = toward({}, turned(to - from, -quarter_turn), out);
    for (Length along; along <= distance(from, to); along += sounding_interval) {
      places.push_back(toward(from, to, along) + offing);
    }
    places.push_back(toward(from, hull.centre, -out));
  }
  return those(std::move(places), [&](Point place) { return terrain.can_stand({place}); });
}

bool is_at_the_bank(const Terrain& terrain, const Hull& hull) { return !gangways_of(terrain, hull).empty(); }

bool can_board(const Situation& now, SideId side, VesselId vessel) {
  if (now[vessel].sunk_by || free_places(now.state, vessel).empty()) return false;
  return now.allied(side, now[vessel].side) ||
         std::ranges::none_of(now.aboard(vessel), [&](FigureId id) { return now.is_armed(id); });
}

std::optional<Trip> landing(const Situation& now, Crowd& crowd, Mover mover, Point to) {
  const Figure& figure = now[mover.id];
  const Hull& hull = now[figure.berth->vessel].hull;
  const Crowd bank = crowd.around({hull.centre}, (hull.length / 2) + (gangplank * 2));
  const auto ashore = landing_place(bank, {mover.id, crowd.piece(mover.id).side, {to}}, hull, now.hulls(), gangplank);
  if (!ashore) return std::nullopt;
  const Length step = std::min(now.tables().tasks.landing, mover.allowance);
  mover.allowance -= step;
  crowd.place(mover.id, *ashore);
  Route route = std::move(move_group(crowd, {&mover, 1}, to).front());
  route.points.insert(route.points.begin(), figure.at);
  route.length += step;
  route.cost += step;
  return Trip{mover.id, std::move(route)};
}

}  // namespace grapeshot::morvalistan
