#pragma once

#include "games/treasure/measure/moving.hpp"
#include "kit/boats.hpp"

// I13
namespace grapeshot::treasure {

constexpr VesselId the_longboat{0};

std::vector<DeckPlace> empty_seats(const Situation& now);

/// Whether there are enough empty seats for the unit, and no enemy aboard.
bool has_seats_for(const Situation& now, GroupId unit);

/// I22
bool touches_edge(const Situation& now, const Hull& hull);

/// For a unit on foot: its way into the longboat, or why it has none.
Result<March> boarding(const Situation& now, GroupId unit);
/// For a unit aboard: off it, as near to the place as a move from its side allows. With no room there, it stays.
March landing(const Situation& now, GroupId unit, Point to);
/// For a unit aboard: as far toward the place as one action rows, by water.
Rowing rowing(const Situation& now, GroupId unit, Point to);
/// For drawing: where a unit aboard can be set down.
std::vector<Points> reach_from_the_rail(const Situation& now, GroupId unit);

}  // namespace grapeshot::treasure
