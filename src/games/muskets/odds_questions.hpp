#pragma once

#include "rules/rule_set.hpp"

namespace grapeshot::muskets {

std::vector<OddsQuestion> odds_questions();

/// The options and tables, for `--set` to change before a question is asked.
Value default_rules();

}  // namespace grapeshot::muskets
