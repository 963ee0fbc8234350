#pragma once

#include "games/muskets/situation.hpp"
#include "table/moves.hpp"

namespace grapeshot::muskets {

/// One figure's move, measured and not yet made.
struct Trip {
  FigureId figure;
  Points path;  ///< One point if it stays where it is.
  Length length;
  Length cost;
  std::optional<DeckPosition> berth;  ///< Where it ends, if that is in a boat.
};
GRAPESHOT_FIELDS(Trip, figure, path, length, cost, berth)

/// M3
Mover mover_of(const Situation& now, FigureId id);
/// M10
inline bool is_fast(const Tables& tables, Length moved) { return moved > tables.near(); }

/// T5: as far toward the place as one move goes. From a boat, it lands.
Trip trip_to(const Situation& now, FigureId id, Point to);

/// M14
bool is_retreat(const Situation& now, const Trip& trip);
/// As straight away from the nearest enemy as the ground allows, if there is any way to retreat.
std::optional<Trip> straight_retreat(const Situation& now, FigureId id);

void make(const Tables& tables, State& state, const Trip& trip);

}  // namespace grapeshot::muskets
