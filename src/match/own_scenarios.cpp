#include "match/own_scenarios.hpp"

namespace grapeshot {

Result<ScenarioPtr> resolve_scenario(Shelf& shelf, const std::string& name, Settings settings) {
  if (!name.starts_with(OwnScenario::prefix)) return load_shipped_scenario(name, settings);
  return shelf.scenario(name)
      .and_then([](const OwnScenario& own) { return parse_toml(own.text); })
      .and_then([&](Value document) {
        // So that a game of it can say which scenario to play again.
        document.set("name", Value{name});
        return load_scenario(document, settings);
      });
}

}  // namespace grapeshot
