#pragma once

#include <memory>
#include <string>
#include <vector>

#include "protocol/choices.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

class OddsCase;

struct OddsQuestion {
  std::string_view name;
  std::string_view about;
  std::string_view example;  ///< Its `NAME=VALUE` words.
  /// `given` is an object of those words; `rules` is like `RuleSet::default_rules()`.
  Result<std::shared_ptr<const OddsCase>> (*pose)(const Value& given, const Value& rules);
};

/// One of the published games. Its rulebook and scenarios are under data/NAME.
struct RuleSet {
  std::string_view name;
  std::string_view title;
  std::string_view blurb;
  std::string_view credit;
  /// Raised whenever the same orders and dice would play out differently, since old saves then cannot be verified.
  int revision = 1;
  std::string_view talk_clause;  ///< What chat and free rolls cite.
  bool figures_swim = false;
  std::vector<std::string_view> scenarios;  ///< The one to start with comes first.
  std::vector<OptionLook> options;          ///< Without their values. `rounds` may be one of them.
  std::vector<TableLook> open_tables;       ///< Without their rows, columns and cells.
  std::vector<std::string_view> campaigns;
  std::vector<OddsQuestion> questions;
  Value (*default_rules)();  ///< An object of `options` and `tables`.
  Result<ScenarioPtr> (*load)(const Value& document);
};

}  // namespace grapeshot
