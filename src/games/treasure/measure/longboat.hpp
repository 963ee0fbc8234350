#pragma once

#include "games/treasure/measure/moving.hpp"

// I13
namespace grapeshot::treasure {

constexpr VesselId the_longboat{0};

/// The longboat's move, measured and not yet made.
struct Voyage {
  std::vector<Pose> course;
  Length length;
};

/// Long enough for `boat_places` models.
Hull longboat_at(const Tables& tables, const Pose& pose);
/// From the bow back.
std::vector<DeckPlace> berths_in(const Tables& tables);
std::vector<DeckPlace> empty_berths(const Situation& now);

/// Whether enemies of the side are aboard.
bool is_held_against(const Situation& now, SideId side);

/// I22
bool touches_edge(const Situation& now, const Hull& hull);

/// For a unit on foot: its way into the longboat, or why it has none.
Result<March> boarding(const Situation& now, GroupId unit);
/// For a unit aboard: off it, as near to the place as a move from its side allows. With no room there, it stays.
March landing(const Situation& now, GroupId unit, Point to);
/// For a unit aboard: as far toward the place as one action rows, by water.
Voyage rowing(const Situation& now, GroupId unit, Point to);
/// For drawing: polygons whose union is where the longboat's middle can get to.
std::vector<Points> reach_by_oar(const Situation& now);
/// The same for where a unit aboard can be set down.
std::vector<Points> reach_from_the_rail(const Situation& now, GroupId unit);

}  // namespace grapeshot::treasure
