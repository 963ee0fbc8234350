#pragma once

#include "rules/scenario.hpp"

namespace grapeshot::muskets {

Result<ScenarioPtr> load(const Value& document);

}  // namespace grapeshot::muskets
