#pragma once

#include "catalog/catalog.hpp"
#include "match/shelf.hpp"

namespace grapeshot {

/// What a request's `scenario` stands for: a shipped scenario or campaign, or one of the host's own. An own scenario
/// that still has problems is refused with the first of them.
Result<ScenarioPtr> resolve_scenario(Shelf& shelf, const std::string& name, Settings settings = {});

}  // namespace grapeshot
