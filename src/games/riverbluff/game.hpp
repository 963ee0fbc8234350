#pragma once

#include "rules/scenario.hpp"

namespace grapeshot::riverbluff {

Result<ScenarioPtr> load(const Value& document);

}  // namespace grapeshot::riverbluff
