#pragma once

#include <string>
#include <vector>

#include "rules/scenario.hpp"

namespace grapeshot::handouts {

struct Change {
  std::string name;
  std::string value;
  std::string usual;
};
GRAPESHOT_FIELDS(Change, name, value, usual)

/// A scenario's options and tables. Each value that differs from the rulebook's is a `house_rule`, and is listed.
struct LiveRules {
  Value options;
  Value tables;
  std::vector<Change> changes;
};

/// `free_choices` names the options that have no usual value.
LiveRules live_rules_of(const Scenario& scenario, const std::vector<std::string>& free_choices);

}  // namespace grapeshot::handouts
