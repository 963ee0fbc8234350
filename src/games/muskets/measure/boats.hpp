#pragma once

#include "games/muskets/measure/moving.hpp"

// M3, M19
namespace grapeshot::muskets {

/// A boat's move, measured and not yet made.
struct Voyage {
  VesselId boat;
  std::vector<Pose> course;
  Length length;
};
GRAPESHOT_FIELDS(Voyage, boat, course, length)

/// Long enough for `boat_places` figures.
Hull hull_at(const Tables& tables, const Pose& pose);
/// Where its figures stand, from the bow back.
std::vector<DeckPlace> places_in(const Tables& tables, const Hull& hull);
/// The first place in the boat that nobody has.
std::optional<DeckPlace> free_place(const Tables& tables, const State& state, VesselId boat);

/// Everybody, and a friend of this side in each empty place in a boat, so that no wader ends a move there.
Crowd crowd_for(const Situation& now, SideId side);

/// Whether the active side has somebody aboard who is neither wounded nor suppressed.
bool can_row(const Situation& now, VesselId boat);
/// As far toward the place as one move goes, by water.
Voyage voyage_to(const Situation& now, VesselId boat, Point to);
void make(const Tables& tables, State& state, const Voyage& voyage);
/// For drawing: polygons whose union is where the boat's middle can get to.
std::vector<Points> reach_by_water(const Situation& now, VesselId boat);

bool can_land(const Situation& now, FigureId id);
/// For a figure that can land: ashore, and on toward the place with what is left of its move.
Trip landing(const Situation& now, FigureId id, Point to);
/// For a figure that nothing bars from boarding: its way to a place in this boat, or why it has none.
Result<Trip> boarding(const Situation& now, FigureId id, VesselId boat);

}  // namespace grapeshot::muskets
