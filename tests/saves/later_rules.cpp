// Linked in place of the list of games, this makes the program a later one: every revision is raised, and every game
// moves and scores by other rules, whatever a saved scenario says.
#include "base/codec.hpp"
#include "catalog/settings.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
#define rule_sets todays_rule_sets
#include "catalog/games.cpp"
#undef rule_sets

#include <map>

namespace grapeshot {
namespace {

/// Every objective and aim pays the same.
void level_points(Value& value) {
  if (auto* items = std::get_if<Value::List>(&value.content)) std::ranges::for_each(*items, level_points);
  auto* members = std::get_if<Value::Object>(&value.content);
  if (members == nullptr) return;
  for (auto& [key, member] : *members) {
    if (key == "points" && member.as<std::int64_t>() != nullptr) member = to_value(7);
    level_points(member);
  }
}

Result<ScenarioPtr> load_by_later_rules(const Value& document) {
  static const std::map<std::string, std::vector<std::string>, std::less<>> changes{
      {"ashore", {"moving.dice.pirates=1", "moving.dice.soldiers=1"}},
      {"riverbluff", {"vessels.small.move=5", "vessels.medium.move=5", "vessels.large.move=5"}},
      {"muskets", {"weapons.musket.medium_range=5", "weapons.musket.long_range=6"}},
      {"treasure", {"distances.move=3", "points.model=2"}},
      {"morvalistan", {"vessels.steamer.move=3", "tasks.laden_move=2"}}};
  const std::string game = print_word(*document.find("game"));
  const auto load = std::ranges::find(todays_rule_sets(), game, &RuleSet::name)->load;
  return load(document)
      .and_then([&](const ScenarioPtr& today) { return with_settings(today->document(), changes.at(game)); })
      .and_then([&](Value changed) {
        level_points(changed);
        return load(changed);
      });
}

}  // namespace

const std::vector<RuleSet>& rule_sets() {
  static const std::vector<RuleSet> later = [] {
    std::vector<RuleSet> all = todays_rule_sets();
    for (RuleSet& game : all) {
      ++game.revision;
      game.load = load_by_later_rules;
    }
    return all;
  }();
  return later;
}

}  // namespace grapeshot
