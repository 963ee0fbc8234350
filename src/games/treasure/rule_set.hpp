#pragma once

#include "rules/rule_set.hpp"

// Treasure Island. A scenario is read (scenario_file), perhaps given a random map (map/), and set out (setting_out.cpp)
// as a `Fixed` and a first `State`, which all other code reads through a `Situation`. In each round the steps
// (steps/steps.hpp) deal cards, let the players choose them in secret, and play them in order. On a card, one unit
// spends actions in `ChooseAction`. Each kind of action has its offer, plan, preview, result and real-table form in one
// file of steps/. Those ask measure/ what positions allow, roll the dice of resolve/, and report events.hpp. show/
// makes the scene, and tactics/ is the scripted bot. Comments cite the rulebook's clauses, such as I8.
namespace grapeshot::treasure {

RuleSet rule_set();

// Parts of the rule set that have files of their own.
std::vector<OddsQuestion> odds_questions();
/// The options and tables, for `--set` to change before a question is asked.
Value default_rules();

rosters::RosterForm roster_form();

}  // namespace grapeshot::treasure
