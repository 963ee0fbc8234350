#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::muskets {

RuleSet rule_set();

}  // namespace grapeshot::muskets
