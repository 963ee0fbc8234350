#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::treasure {

RuleSet rule_set();
rosters::RosterForm roster_form();

}  // namespace grapeshot::treasure
