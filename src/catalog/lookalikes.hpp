#pragma once

#include "catalog/validate.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// Sides that players could not tell apart, objectives that could mean either of two figures, and events that are due
/// after the last round. None stops play.
Flaws lookalikes_in(const Scenario& scenario, const Value& document);

}  // namespace grapeshot
