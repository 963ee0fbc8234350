#include "services/own_scenarios.hpp"

#include <algorithm>

#include "base/documents.hpp"
#include "base/likeness.hpp"

namespace grapeshot {

Result<ScenarioPtr> resolve_scenario(ScenarioStore& store, const std::string& name, Settings settings) {
  return find_scenario(store, name, {settings.begin(), settings.end()}).and_then([](const ScenarioLoader& load) {
    return load();
  });
}

Result<ScenarioLoader> find_scenario(ScenarioStore& store, const std::string& name, std::vector<std::string> settings) {
  if (!name.starts_with(OwnScenario::prefix)) return [=] { return load_shipped_scenario(name, settings); };
  return store.scenario(name).map([&](OwnScenario found) -> ScenarioLoader {
    return [own = std::move(found), settings = std::move(settings)] {
      return parse_toml(own.text).and_then([&](Value document) {
        // Name the document after the stored scenario, so that a game of it can be played again.
        document.set("name", Value{own.name});
        return load_scenario(document, settings);
      });
    };
  });
}

std::string likeliest_source(ScenarioStore& store, const Value& document, const std::string& last_edited) {
  constexpr double the_same = 2;
  constexpr std::size_t most_bytes_compared = 8'000'000;
  std::vector<OwnScenario> stored = store.scenarios().value_or(std::vector<OwnScenario>{});
  std::ranges::stable_partition(stored, [&](const OwnScenario& own) { return own.name == last_edited; });
  std::string source;
  double best = 0.5;
  std::size_t bytes = 0;
  for (OwnScenario& own : stored) {
    if (best >= the_same || bytes > most_bytes_compared) break;
    bytes += own.text.size();
    const Value candidate = parse_toml(own.text).value_or(Value{});
    const double score = text_in(candidate, "game") == text_in(document, "game") ? likeness(document, candidate) : 0;
    if (score <= best) continue;
    best = score;
    source = std::move(own.text);
  }
  return source;
}

}  // namespace grapeshot
