#pragma once

#include "games/treasure/events.hpp"
#include "games/treasure/steps/steps.hpp"
#include "kit/referee.hpp"

// What steps do to the game. Each heading names the file that has their bodies.
namespace grapeshot::treasure {

// deeds.cpp

/// I6: gives the card being played to this unit.
void activate(Play& play, GroupId unit);
/// Spends the actions too.
void carry_out(Play& play, const Deed& deed);
void make_march(Play& play, GroupId unit, const March& march, Going going);
/// I16, I22: what comes of the unit being where it now is.
void take_stock(Play& play, GroupId unit);
/// I22: for a unit that carries a pile.
void bring_off(Play& play, GroupId unit);
/// I18
void let_fall(Play& play, GroupId unit);

// harm.cpp

/// I8, I9, I14
void fire(Play& play, GroupId unit, const Volley& volley, bool at_a_charge = false);
/// I10
void fight(Play& play, GroupId unit, GroupId target);
/// A point of fatigue that no die is rolled for.
void strain(Play& play, GroupId unit, Strain why, Point cause);
/// I16
void drown(Play& play, GroupId unit);
/// Takes some of a unit's models off the table, and the unit with them if they are all that it has.
void remove_models(Play& play, GroupId unit, const FigureIds& models, std::string_view cause);

// charges.cpp

/// I10
void begin_charge(Play& play, GroupId unit, GroupId target);
/// I27: whether a target that can fire at a charge does so when nobody is asked.
bool would_fire_at_charge(const Situation& now, GroupId unit);

// locals.cpp

/// I19
void rouse_locals(Play& play, GroupId diggers);

// rulings.cpp

/// T19, I31
const Referee<Play>& referee();

}  // namespace grapeshot::treasure
