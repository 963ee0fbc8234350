#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::ashore {

RuleSet rule_set();
rosters::RosterForm roster_form();

}  // namespace grapeshot::ashore
