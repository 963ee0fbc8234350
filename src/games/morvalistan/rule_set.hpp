#pragma once

#include "rules/rule_set.hpp"

// Morvalistan is a skirmish for up to six factions, each with private aims. Comments cite the clauses of its rulebook
// (C1...) and of the common table rules (T1...). A scenario's file is read and checked (scenario_file.hpp), and set out
// as a `Fixed` and a first `State`. Everything asks its questions of the two through a `Situation`. measure/ finds who
// can do what from where, resolve/ rolls the dice on those facts alone, and steps/ puts them in the order of a turn
// (steps/steps.hpp), changing the state and reporting the events in events/. A step's prompt, plan, preview and form
// for a real table stand together in its file; the two steps that take a faction's orders have a file for each verb
// (steps/verbs.hpp). aims.hpp keeps the score, show/ draws the scene, and tactics/ is the `regular` bot.
namespace grapeshot::morvalistan {

RuleSet rule_set();
rosters::RosterForm roster_form();
std::vector<OddsQuestion> odds_questions();
Value default_rules();

}  // namespace grapeshot::morvalistan
