#pragma once

#include <memory>
#include <string>
#include <vector>

#include "protocol/choices.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

class OddsCase;
struct Shape;
namespace rosters {
struct RosterForm;
}

struct OddsQuestion {
  std::string_view name;
  std::string_view about;
  std::string_view example;  ///< Its `NAME=VALUE` words.
  /// `given` is an object of those words; `rules` is like `RuleSet::default_rules()`.
  Result<std::shared_ptr<const OddsCase>> (*pose)(const Value& given, const Value& rules);
};

/// What `validate` must know of a scenario to say where its figures can get to.
struct Access {
  bool uncharted = false;      ///< The map is drawn afresh for each game, so nothing can be said.
  bool crosses_water = false;  ///< Deep water stops nobody.
  std::string_view own_loot;   ///< A list, beside `things`, of what can be picked up where it is `at`.
};

/// One of the published games. Its rulebook and scenarios are under data/NAME.
struct RuleSet {
  std::string_view name;
  std::string_view title;
  std::string_view blurb;
  std::string_view credit;
  /// Raised whenever the same orders and dice would play out differently, since old saves then cannot be verified.
  int revision = 1;
  std::string_view talk_clause;             ///< What chat and free rolls cite.
  std::vector<std::string_view> scenarios;  ///< The one to start with comes first.
  std::string_view lesson;                  ///< Its guided first battle, which is none of the `scenarios`.
  std::vector<OptionLook> options;          ///< Without their values. `rounds` may be one of them.
  std::vector<TableLook> open_tables;       ///< Without their rows, columns and cells.
  std::vector<std::string_view> campaigns;
  std::vector<OddsQuestion> questions;
  /// An object of `options` and `tables`.
  Value (*default_rules)() = [] { return Value{Value::Object{}}; };
  Result<ScenarioPtr> (*load)(const Value& document);

  Shape (*shape)();  ///< Of its scenario file, for the editor.
  /// A document with the game's shorthand written out, so that it has only keys that are in `shape`.
  Result<Value> (*written_out)(Value document) = [](Value document) -> Result<Value> { return document; };
  /// It takes any document at all.
  Access (*access)(const Value& document) = [](const Value& /*document*/) { return Access{}; };
  rosters::RosterForm (*roster_form)() = nullptr;  ///< If its forces can come from a spreadsheet.
};

}  // namespace grapeshot
