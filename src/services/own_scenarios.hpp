#pragma once

#include "catalog/catalog.hpp"
#include "services/scenario_store.hpp"

namespace grapeshot {

/// What a request's `scenario` stands for: a shipped scenario or campaign, or one of the host's own. An own scenario
/// that still has problems is refused with the first of them.
Result<ScenarioPtr> resolve_scenario(ScenarioStore& store, const std::string& name, Settings settings = {});

/// The slow part of `resolve_scenario`, which any thread may do.
using ScenarioLoader = std::function<Result<ScenarioPtr>()>;
Result<ScenarioLoader> find_scenario(ScenarioStore& store, const std::string& name, std::vector<std::string> settings);

/// The text of the own scenario that a document was most likely edited from, or nothing if none is much like it.
/// `last_edited` names the one to prefer.
std::string likeliest_source(ScenarioStore& store, const Value& document, const std::string& last_edited);

}  // namespace grapeshot
