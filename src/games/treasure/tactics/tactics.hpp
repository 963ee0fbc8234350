#pragma once

#include "bots/planning/errands.hpp"
#include "games/treasure/situation.hpp"

// The `regular` bot's judgements. Effort is in tenths of an action, and worth in hundredths of a point.
namespace grapeshot::treasure {

// missions.cpp: where it wants its units to go.

constexpr int one_action = 10;
/// This allows for the digs that only find locals.
constexpr int digging_effort = 17;

int buried_worth(const Tables& tables);
/// For a carrier: straight to the nearest edge, over middling ground.
int rough_effort_home(const Situation& now, Point from);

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

int effort_after_this_round(const Situation& now);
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

/// What one of the scenario's objectives is worth for each action that it would take.
int rate_of(const Situation& now, const planning::Errand& errand);

/// For a unit that carries nothing: a marker to dig, a pile to pick up, a carrier to rob, or else the longboat or
/// an enemy.
std::optional<Mission> mission_for(const Situation& now, GroupId unit, Point from, int actions);

// choices.cpp: what a unit does with its next action.

/// An order, and its worth in hundredths of a point.
struct Choice {
  Order order{.verb = verb::end};
  int worth = 0;
  bool brings_off = false;  ///< Known only in the last round: it leads to a pile at an edge.
};

/// The best that the unit could do next, if it had so many actions (at least one) to spend. In the last round
/// those must be all that it has, with any push.
Choice best_choice(const Situation& now, GroupId unit, int actions, const planning::Errand* errand = nullptr);

/// Whether an enemy could shoot at it or charge it on one card.
bool is_threatened(const Situation& now, GroupId unit);

/// For a unit that the card being played could be spent on: its actions, and one more if it could push.
int actions_with_a_push(const Situation& now, GroupId unit);

}  // namespace grapeshot::treasure
