#pragma once

#include "rules/rule_set.hpp"

// Riverbluff Ship Actions. A scenario is read (scenario_file) and set out (setting_out.cpp) as a `Fixed` and a first
// `State`, which all other code reads through a `Situation`. A turn is a row of steps (steps/steps.hpp), in which each
// side gives `Orders` in each of five phases. A phase has a file in steps/ with its offers, plans, previews, results
// and real-table forms. Those ask measure/ what positions allow, roll the dice of resolve/, and report events.hpp.
// show/ makes the scene and the words, and tactics/ is the scripted bot. Comments cite the rulebook by clause: R14.
namespace grapeshot::riverbluff {

RuleSet rule_set();

// Parts of the rule set that have files of their own.
std::vector<OddsQuestion> odds_questions();
Value default_rules();
rosters::RosterForm roster_form();

}  // namespace grapeshot::riverbluff
