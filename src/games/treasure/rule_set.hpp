#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::treasure {

RuleSet rule_set();

}  // namespace grapeshot::treasure
