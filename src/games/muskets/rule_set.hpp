#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::muskets {

RuleSet rule_set();
rosters::RosterForm roster_form();

}  // namespace grapeshot::muskets
