#include "catalog/rosters.hpp"

#include "catalog/catalog.hpp"
#include "rosters/form.hpp"

namespace grapeshot {

Result<Roster> read_roster(std::string_view game, std::string_view bytes, const Value& scenario) {
  return find_rule_set(game).and_then([&](const RuleSet* rule_set) { return read_roster(*rule_set, bytes, scenario); });
}

Result<Enlisted> enlist(Value document, const Roster& roster, const Enlistment& where) {
  return find_rule_set(roster.game).and_then([&](const RuleSet* rule_set) {
    return enlist(*rule_set, std::move(document), roster, where);
  });
}

Result<std::string> sample_roster(std::string_view game) {
  return find_rule_set(game)
      .and_then([](const RuleSet* rule_set) { return roster_form_of(*rule_set); })
      .map([](const rosters::RosterForm& form) { return std::string{form.sample}; });
}

}  // namespace grapeshot
