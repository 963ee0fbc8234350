#pragma once

#include "rules/scenario.hpp"

namespace grapeshot::ashore {

Result<ScenarioPtr> load(const Value& document);

}  // namespace grapeshot::ashore
