#pragma once

#include "catalog/validate.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// Sides that players could not tell apart, and objectives that could mean either of two figures. None stops play.
Flaws lookalikes_in(const Scenario& scenario, const Value& document);

}  // namespace grapeshot
