#include "match/own_scenarios.hpp"

#include <algorithm>

#include "base/documents.hpp"
#include "base/likeness.hpp"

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

std::string likeliest_source(Shelf& shelf, const Value& document, const std::string& last_edited) {
  constexpr double the_same = 2;
  constexpr std::size_t most_bytes_compared = 8'000'000;
  std::vector<OwnScenario> stored = shelf.scenarios().value_or(std::vector<OwnScenario>{});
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
