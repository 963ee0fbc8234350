#pragma once

#include "rules/rule_set.hpp"

// Trouble Ashore. A crew is one Character and his dogs, and acts when its card is turned up. state.hpp is all that
// changes, and a `Situation` reads it. The game goes by the steps of steps/steps.hpp: `TurnUpCard` queues a crew's move
// roll, its orders (`CrewTurn`) and the end of its card, and those queue shots, fights, chits and nerve tests. A step
// learns who can reach, see or touch whom from measure/, rolls with resolve/, which knows no table and so also gives
// exact odds, and reports with events/. At a real table the same steps run, and one that would have measured asks the
// players with its `sheet`. show/ has the scene and the words, and tactics/ the scripted bot. Comments cite the clauses
// of this game's rules (A1) and of those that all games share (T1).
namespace grapeshot::ashore {

RuleSet rule_set();

// Its parts that have files of their own.
rosters::RosterForm roster_form();
std::vector<OddsQuestion> odds_questions();
/// The options and tables, for `--set` to change before an odds question is asked.
Value default_rules();

}  // namespace grapeshot::ashore
