#pragma once

#include "games/morvalistan/measure/moving.hpp"
#include "kit/boats.hpp"

// C21, C39: steamers, dhows and canoes.
namespace grapeshot::morvalistan {

/// How near the hull a figure gets on or off.
constexpr Length gangplank = 1.5_in;

struct Voyage : Rowing {
  VesselId vessel;
  std::optional<Point> goal;  ///< If it has farther to go.
};

const VesselRow& stats_of(const Situation& now, VesselId vessel);
/// From the bow aft.
std::vector<DeckPlace> free_places(const State& state, VesselId vessel);

/// Afloat, not yet stopped this turn, and with one of its own side's fighters aboard to work it.
bool can_sail(const Situation& now, VesselId vessel);
Voyage voyage_to(const Situation& now, VesselId vessel, Point to);

/// Places round it where a figure could stand and step aboard.
Points gangways_of(const Terrain& terrain, const Hull& hull);
/// Whether there is ground to stand on within a gangplank of it.
bool is_at_the_bank(const Terrain& terrain, const Hull& hull);
/// Its own, an ally's or one that nobody defends, with a free place.
bool can_board(const Situation& now, SideId side, VesselId vessel);

/// Sets the figure down in `crowd` on the side nearest `to`, and as far on toward `landmark` as it gets. Nothing if
/// there is no room ashore.
std::optional<Trip> landing(const Situation& now, Crowd& crowd, const Mover& mover, Point to, Point landmark);

}  // namespace grapeshot::morvalistan
