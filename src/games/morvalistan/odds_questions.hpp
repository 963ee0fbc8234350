#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::morvalistan {

std::vector<OddsQuestion> odds_questions();
Value default_rules();

}  // namespace grapeshot::morvalistan
