#include "match/own_scenarios.hpp"

namespace grapeshot {

Result<ScenarioPtr> resolve_scenario(Shelf& shelf, const std::string& name, Settings settings) {
  if (!name.starts_with(OwnScenario::prefix)) return load_shipped_scenario(name, settings);
  return shelf.scenario(name).and_then(
      [&](const OwnScenario& own) { return load_scenario_text(own.text, "", settings); });
}

}  // namespace grapeshot
