#pragma once

#include "bots/planning/tasks.hpp"

namespace grapeshot::planning {

/// Where a thing is to be brought, or figures are to leave: its area, or each of its edges.
std::vector<Points> places_of(const Setup& setup, const Objective& objective);

/// How a party would get somewhere.
struct Way {
  Length length;  ///< Roughly, on foot and by water together.
  Leg leg = Leg::walk;
  Point to;    ///< Where this leg ends.
  Point goal;  ///< Where the whole way does.
  std::optional<VesselId> ferry;
  WalksPtr walks;
  bool is_cut_off = false;  ///< It leads only toward the goal.
};

/// Finds ways by land, ford and bridge, and by any vessel that a party is on or could board.
class WayFinder {
 public:
  WayFinder(const Position& now, const Abilities& abilities) : now_{now}, abilities_{abilities} {}

  /// It is quick, and for a goal that moves it says little more than the length.
  Way guess(const Party& party, const Task& task) const;
  Way find(const Party& party, const Task& task) const;
  /// How far a thing at this place must be brought. Nothing if it cannot be.
  std::optional<Length> length_home(Point from, const Objective& carry) const;

 private:
  Way to_place(const Party& party, const Points& place) const;
  Way to_objective(const Party& party, const Objective& objective) const;
  Way on_foot(const Party& party, const Points& place) const;
  Way from_deck(VesselId deck, const Points& place) const;
  VesselIds ferries_for(const Party& party) const;
  bool lies_by(const Party& party, VesselId id) const;
  WalksPtr crossings(VesselId id, const Points& place) const;

  const Position& now_;
  const Abilities& abilities_;
};

}  // namespace grapeshot::planning
