#include "catalog/validate.hpp"

#include <algorithm>
#include <ranges>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "base/toml.hpp"
#include "catalog/catalog.hpp"
#include "catalog/lookalikes.hpp"
#include "catalog/reaching.hpp"
#include "rules/limits.hpp"

namespace grapeshot {
namespace {

/// Reads a value as a point, or as the middle of a list of points.
std::optional<Point> as_place(const Value& value) {
  if (const auto point = from_value<Point>(value)) return *point;
  const auto points = from_value<Points>(value);
  return points && !points->empty() ? std::optional{middle(*points)} : std::nullopt;
}

std::optional<Point> own_place(const Value& entry) {
  for (const char* key : {"at", "points", "places"}) {
    const Value* member = entry.find(key);
    if (const auto place = member != nullptr ? as_place(*member) : std::nullopt) return place;
  }
  return std::nullopt;
}

/// The place of something that the entry refers to, as `area = "the ford"` refers to one of the `areas`.
std::optional<Point> named_place(const Value& document, const Value& entry) {
  for (const auto& [key, value] : members_in(entry)) {
    const auto* name = value.as<std::string>();
    if (name == nullptr || name->empty()) continue;
    for (const Value& named : list_in(document, key + "s")) {
      if (const auto place = text_in(named, "name") == *name ? own_place(named) : std::nullopt) return place;
    }
  }
  return std::nullopt;
}

std::optional<Point> place_of_field(const Value& document, std::string_view field) {
  if (lies_within(field, "tables") || lies_within(field, "options")) return std::nullopt;
  const std::vector<const Value*> values = values_along(document, field);
  for (std::size_t depth = values.size() - 1; depth > 0; --depth) {
    const Value& value = *values[depth];
    auto place = value.as<Value::List>() != nullptr ? as_place(value) : own_place(value);
    if (!place) place = named_place(document, value);
    if (place) return place;
  }
  return std::nullopt;
}

Flaws without_places(const std::vector<Problem>& problems) {
  Flaws placeless;
  for (const Problem& problem : problems) placeless.push_back({problem});
  return placeless;
}

void put_in_order(Flaws& problems) {
  std::ranges::stable_sort(problems, {},
                           [](const Problem& problem) { return std::pair{problem.line, problem.column}; });
  if (problems.size() > most_problems) problems.resize(most_problems);
}

}  // namespace

Flaws problems_of_scenario(const Value& document) {
  const auto scenario = load_scenario(document);
  Flaws problems = without_places(scenario ? std::vector<Problem>{} : scenario.error().all());
  if (!scenario && !check_limits(document)) return problems;
  for (Flaw& problem : problems) problem.at = place_of_field(document, problem.field);
  const auto add = [&](const Flaws& flaws) {
    for (const Flaw& flaw : flaws)
      problems.push_back({problem_at(document, flaw.field, flaw.message), flaw.at, flaw.stops_play});
  };
  add(out_of_reach(document, scenario ? scenario->get() : nullptr));
  if (scenario) add(lookalikes_in(**scenario, document));
  put_in_order(problems);
  return problems;
}

Flaws problems_of_scenario_text(std::string_view toml) {
  if (const auto size = check_file_size(toml); !size) return without_places({size.error()});
  const TomlReading reading = read_toml(toml);
  Flaws problems = without_places(reading.problems);
  if (!reading.document) return problems;
  for (Flaw& problem : problems_of_scenario(*reading.document)) {
    if (!among(reading.lost_lines, problem.line)) problems.push_back(std::move(problem));
  }
  put_in_order(problems);
  return problems;
}

}  // namespace grapeshot
