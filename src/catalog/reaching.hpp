#pragma once

#include "catalog/validate.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// The loot and objectives that nobody could get to. `scenario` is null if the document has other problems, and then
/// only those are found that have no ground to stand on.
Flaws out_of_reach(const Value& written, const Scenario* scenario);

}  // namespace grapeshot
