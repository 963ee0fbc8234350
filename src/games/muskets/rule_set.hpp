#pragma once

#include "rules/rule_set.hpp"

// Fast Play Muskets. The side whose turn it is acts with one figure at a time (`ChooseAction`), each action draws the
// enemy's reactions, and any double hands the turn over. steps/ has a file for each kind of action, measure/ turns
// positions into the facts of a move or an attack, resolve/ rolls for those facts, and tactics/ is the `regular` bot.
namespace grapeshot::muskets {

RuleSet rule_set();

rosters::RosterForm roster_form();
std::vector<OddsQuestion> odds_questions();
Value default_rules();

}  // namespace grapeshot::muskets
