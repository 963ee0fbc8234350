#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/rule_set.hpp"

// The catalog is the only module that can include a game, and it knows each by its `RuleSet` alone. To load a scenario
// it parses the TOML into a `Value`, finds the rule set that its `game` names, and has that check the document and make
// a `Scenario`; settings (`--set`) are changes to the document. The other files here work on documents in the same way,
// for any game: they validate them, write them back as text, describe them as the editor's forms, and pose odds
// questions.
namespace grapeshot {

/// Each is `NAME=VALUE`, where NAME is `rounds`, an option, or a table value such as `weapons.musket.long_range`.
using Settings = std::span<const std::string>;

/// The only list of games.
const std::vector<RuleSet>& rule_sets();
Result<const RuleSet*> find_rule_set(std::string_view name);

std::vector<std::string_view> shipped_scenario_names();
Result<std::string_view> shipped_scenario_text(std::string_view name);
/// A campaign's name gives its first scenario.
Result<ScenarioPtr> load_shipped_scenario(std::string_view name, Settings settings = {});
/// `file` is the name to give in any problem.
Result<ScenarioPtr> load_scenario_text(std::string_view toml, const std::string& file, Settings settings = {});
Result<ScenarioPtr> load_scenario(const Value& document, Settings settings = {});

/// The scenario's options with their values.
std::vector<OptionLook> options_of(const Scenario& scenario);
std::vector<TableLook> open_tables_of(const Scenario& scenario);

/// Markdown: the game's own book, then the table's.
std::vector<std::string> rulebooks_of(const RuleSet& rule_set);

}  // namespace grapeshot
