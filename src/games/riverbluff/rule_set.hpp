#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::riverbluff {

RuleSet rule_set();

}  // namespace grapeshot::riverbluff
