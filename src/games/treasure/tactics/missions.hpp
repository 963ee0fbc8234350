#pragma once

#include "games/treasure/situation.hpp"

// Where the `regular` bot wants its units to go. Effort is in tenths of an action, and worth in hundredths of a point.
namespace grapeshot::treasure {

constexpr int one_action = 10;

struct Trip {
  Point to;
  int effort = 0;
};

/// Where to point a unit's next move on its way to a place: aside, if going round difficult ground is quicker.
Point next_step(const Situation& now, GroupId unit, Point to);
/// The easiest place on an edge to carry a pile to.
Trip way_home(const Situation& now, Point from);
/// The nearest place on an edge that the longboat can be rowed to.
std::optional<Trip> way_home_by_water(const Situation& now);
/// The dry land that is least out of the way to a place.
std::optional<Point> shore_toward(const Situation& now, Point from, Point to);

/// What a unit can expect to have left to spend in the game, with `actions` in hand.
int effort_left(const Situation& now, int actions);

/// The rough worth of an attack: its casualties, and the chance of making the target drop a pile.
int worth_of(const Situation& now, const Attack& attack, GroupId target);

struct Mission {
  Point to;
  int rate = 0;                   ///< Its worth for each action that it takes.
  std::optional<GroupId> quarry;  ///< If it is to attack a unit there.
  bool boards = false;            ///< It is to take the longboat.
};

/// For a unit that carries nothing: a marker to dig, a pile to pick up, a carrier to rob, or else the longboat or
/// an enemy.
std::optional<Mission> mission_for(const Situation& now, GroupId unit, Point from, int actions);

}  // namespace grapeshot::treasure
