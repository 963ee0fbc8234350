#include "games/morvalistan/measure/vessels.hpp"

#include "table/angle.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr Length gangway_spacing = 0.5_in;

/// The other vessels, and a little hull round each swimmer that it is not already touching.
std::vector<Hull> obstacles_to(const Situation& now, VesselId id) {
  const Vessel& vessel = now[id];
  std::vector<Hull> hulls;
  for (const Vessel& other : now.state.vessels) {
    if (&other != &vessel && other.is_afloat()) hulls.push_back(other.hull);
  }
  const Length sweep = vessel.hull.length + stats_of(now, id).move;
  const auto is_in_the_water = [&](FigureId it) {
    return within(now[it].base(), {vessel.hull.centre}, sweep) && !now[it].is_hidden() && now.is_swimming(it);
  };
  for (const FigureId swimmer : now.standing(is_in_the_water)) add_bather(hulls, vessel.hull, now[swimmer].base());
  return hulls;
}

/// Whether the hull could lie there without a seat coming over a figure that is not aboard.
bool has_room_to_lie(const Situation& now, VesselId id, const Hull& hull) {
  std::vector<Base> near;
  for (const Figure& figure : now.state.figures) {
    if (!figure.stands() || figure.is_aboard(id) || figure.is_hidden()) continue;
    if (within(figure.base(), {hull.centre}, hull.length / 2)) near.push_back(figure.base());
  }
  return has_room(hull, seats_in(hull), near);
}

}  // namespace

const VesselRow& stats_of(const Situation& now, VesselId vessel) {
  return now.tables().vessels[now.fixed.file.vessels[vessel.index()].kind];
}

std::vector<DeckPlace> free_places(const State& state, VesselId vessel) {
  std::vector<DeckPlace> places = seats_in(state.vessels[vessel.index()].hull);
  for (const Figure& figure : state.figures) {
    if (figure.is_aboard(vessel) && figure.stands()) std::erase(places, figure.berth->place);
  }
  return places;
}

bool can_sail(const Situation& now, VesselId vessel) {
  return now[vessel].is_afloat() && !now[vessel].stopped && std::ranges::any_of(now.aboard(vessel), [&](FigureId id) {
           return now[id].side == now[vessel].side && now.is_armed(id) && now.unit(id).role == Role::fighter;
         });
}

Voyage voyage_to(const Situation& now, VesselId vessel, Point to) {
  const Length allowance = stats_of(now, vessel).move;
  const auto may_lie = [&](const Hull& hull) { return has_room_to_lie(now, vessel, hull); };
  Voyage voyage{rowing_toward(*now.fixed.waters, now[vessel].hull, obstacles_to(now, vessel), to, allowance, may_lie),
                vessel};
  if (voyage.length + contact_gap >= allowance) voyage.goal = to;
  return voyage;
}

Points gangways_of(const Terrain& terrain, const Hull& hull) {
  const Points corners = outline(hull);
  // A little short of the limit, so that `landing_place` is sure to find the same ground.
  const Length out = gangplank + (Base{}.radius / 2);
  Points places;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point from = corners[i];
    const Point to = corners[(i + 1) % corners.size()];
    const Point outward = toward({}, turned(to - from, -quarter_turn), out);
    for (Length along; along <= distance(from, to); along += gangway_spacing) {
      places.push_back(toward(from, to, along) + outward);
    }
    places.push_back(toward(from, hull.centre, -out));
  }
  return those(std::move(places), [&](Point place) { return terrain.can_stand({place}); });
}

bool is_at_the_bank(const Terrain& terrain, const Hull& hull) { return !gangways_of(terrain, hull).empty(); }

bool can_board(const Situation& now, SideId side, VesselId vessel) {
  if (!now[vessel].is_afloat() || free_places(now.state, vessel).empty()) return false;
  return now.allied(side, now[vessel].side) ||
         std::ranges::none_of(now.aboard(vessel), [&](FigureId id) { return now.is_armed(id); });
}

std::optional<Trip> landing(const Situation& now, Crowd& crowd, const Mover& mover, Point to, Point landmark) {
  const Figure& figure = now[mover.id];
  const Hull& hull = now[figure.berth->vessel].hull;
  const Crowd bank = crowd.around({hull.centre}, (hull.length / 2) + (gangplank * 2));
  const auto ashore = landing_place(bank, {mover.id, crowd.piece(mover.id).side, {to}}, hull, now.hulls(), gangplank);
  if (!ashore) return std::nullopt;
  return Trip{mover.id, land_and_walk(crowd, mover, figure.at, *ashore, now.tables().tasks.landing, landmark)};
}

}  // namespace grapeshot::morvalistan
