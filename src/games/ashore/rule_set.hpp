#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::ashore {

RuleSet rule_set();

}  // namespace grapeshot::ashore
