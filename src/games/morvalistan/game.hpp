#pragma once

#include "rules/scenario.hpp"

namespace grapeshot::morvalistan {

Result<ScenarioPtr> load(const Value& document);

}  // namespace grapeshot::morvalistan
