#include "catalog/catalog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "base/typography.hpp"
#include "catalog/campaigns.hpp"
#include "catalog/references.hpp"
#include "catalog/scenario_text.hpp"
#include "catalog/settings.hpp"
#include "rules/limits.hpp"
#include "scenario/setup.hpp"

namespace grapeshot {
namespace {

template <class Named>
Result<const Named*> find_named(const std::vector<Named>& items, std::string_view what, std::string_view name) {
  const auto found = std::ranges::find(items, name, &Named::name);
  if (found == items.end()) return refuse(unknown_name(what, name, names_of(items)));
  return &*found;
}

Result<const RuleSet*> rule_set_for(const Value& document) {
  const auto fault = [&](const char* field, std::string message) {
    return refuse(problem_at(document, field, std::move(message)));
  };
  const Value* format = document.find("format");
  if (const auto number = from_value<std::int64_t>(format != nullptr ? *format : Value{})) {
    if (*number < 1) return fault("format", "formats are numbered from 1");
    if (*number > Setup::newest_format) {
      return fault("format", fmt::format("this scenario is in format {}, which needs a newer Grapeshot", *number));
    }
  }
  const Value* game = document.find("game");
  if (const auto* keys = document.as<Value::Object>(); keys != nullptr && game == nullptr) {
    constexpr std::array<std::string_view, 1> wanted{"game"};
    for (const auto& [key, value] : *keys) {
      if (meant_name(key, wanted) && find_rule_set(print_word(value)))
        return fault(key.c_str(), unknown_name("key", key, wanted));
    }
  }
  if (game == nullptr || game->as<std::string>() == nullptr) {
    return fault("game", fmt::format(R"(a scenario names its game, as in game = "{}")", rule_sets().front().name));
  }
  auto rule_set = find_rule_set(*game->as<std::string>());
  return rule_set ? rule_set : fault("game", rule_set.error().message);
}

Problem placed_in(const Value& document, const Problem& problems) {
  std::vector<Problem> all = problems.all();
  for (Problem& problem : all) {
    if (problem.line == 0) problem = problem_at(document, problem.field, problem.message);
  }
  return refuse_all(std::move(all)).value();
}

Result<ScenarioPtr> load_as_written(const Value& document) {
  return check_limits(document)
      .and_then([&] { return rule_set_for(document); })
      .and_then([&](const RuleSet* rule_set) {
        // Respelling references is slow and seldom needed, so it is tried only if the scenario does not load as it is.
        return rule_set->load(document).or_else(
            [&](const Problem& /*first*/) { return rule_set->load(with_references_respelt(document)); });
      })
      .map_error([&](const Problem& problems) { return placed_in(document, problems); });
}

Result<ScenarioPtr> with_house_rules(const ScenarioPtr& scenario, Settings settings) {
  if (settings.empty()) return scenario;
  return with_settings(scenario->document(), settings).and_then(load_as_written);
}

}  // namespace

Result<const RuleSet*> find_rule_set(std::string_view name) { return find_named(rule_sets(), "game", name); }

std::vector<std::string_view> shipped_scenario_names() {
  std::vector<std::string_view> names;
  for (const RuleSet& game : rule_sets()) names.insert(names.end(), game.scenarios.begin(), game.scenarios.end());
  for (const RuleSet& game : rule_sets()) {
    if (!game.lesson.empty()) names.push_back(game.lesson);
  }
  return names;
}

Result<std::string_view> shipped_scenario_text(std::string_view name) {
  for (const RuleSet& game : rule_sets()) {
    const auto file = data_files().find(fmt::format("{}/scenarios/{}.toml", game.name, plain_typography(name)));
    if (file != data_files().end()) return file->second;
  }
  return refuse(unknown_name("scenario", name, shipped_scenario_names()));
}

Result<ScenarioPtr> load_shipped_scenario(std::string_view name, Settings settings) {
  if (const auto campaign = find_campaign(name)) return load_leg(*campaign, settings);
  return shipped_scenario_text(name).and_then(
      [&](std::string_view toml) { return load_scenario_text(toml, std::string{name}, settings); });
}

Result<ScenarioPtr> load_scenario_text(std::string_view toml, const std::string& file, Settings settings) {
  auto scenario = read_scenario_text(toml).and_then(load_as_written);
  if (scenario) return with_house_rules(*scenario, settings);
  scenario.error().file = file;
  return scenario;
}

Result<ScenarioPtr> load_scenario(const Value& document, Settings settings) {
  return load_as_written(document).and_then(
      [&](const ScenarioPtr& scenario) { return with_house_rules(scenario, settings); });
}

std::vector<OptionLook> options_of(const Scenario& scenario) {
  const Value document = scenario.document();
  std::vector<OptionLook> options = find_rule_set(scenario.board().game).value()->options;
  for (OptionLook& option : options) {
    const Value* value = document.find("options")->find(option.name);
    option.value = print_word(value != nullptr ? *value : *document.find(option.name));
    if (!option.changes_sides) continue;
    // Its choices are numbers of players, and a scenario may have fewer sides than its game allows.
    const std::size_t sides = list_in(document, "sides").size();
    std::erase_if(option.choices, [&](const std::string& choice) { return std::stoul(choice) > sides; });
  }
  return options;
}

std::vector<TableLook> open_tables_of(const Scenario& scenario) {
  const Value document = scenario.document();
  std::vector<TableLook> tables = find_rule_set(scenario.board().game).value()->open_tables;
  for (TableLook& table : tables) {
    for (const auto& [row, cells] : *document.find("tables")->find(table.name)->as<Value::Object>()) {
      table.rows.push_back(row);
      table.cells.emplace_back();
      for (const auto& [column, cell] : *cells.as<Value::Object>()) {
        if (table.rows.size() == 1) table.columns.push_back(column);
        table.cells.back().push_back(print_word(cell));
      }
    }
  }
  return tables;
}

std::vector<std::string> rulebooks_of(const RuleSet& rule_set) {
  return {std::string{data_files().at(fmt::format("{}/rulebook.md", rule_set.name))},
          std::string{data_files().at("table.md")}};
}

}  // namespace grapeshot
