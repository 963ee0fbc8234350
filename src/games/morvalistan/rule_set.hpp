#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::morvalistan {

RuleSet rule_set();

}  // namespace grapeshot::morvalistan
