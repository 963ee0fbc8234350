#pragma once

#include "rules/scenario.hpp"

namespace grapeshot::treasure {

Result<ScenarioPtr> load(const Value& document);

}  // namespace grapeshot::treasure
