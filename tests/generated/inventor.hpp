#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/codec.hpp"
#include "chance/seeded_dice.hpp"
#include "rules/rule_set.hpp"
#include "table/afloat.hpp"

namespace grapeshot::generated {

inline Value object(Value::Object members) { return Value{std::move(members)}; }

/// Makes up the parts of a scenario. They are mostly sound and often awkward, and nothing here checks them.
class Inventor {
 public:
  Inventor(const RuleSet& game, std::uint64_t seed);

  int between(int least, int most) { return least + static_cast<int>(dice_.below(most - least + 1)); }
  bool one_in(int times) { return between(1, times) == 1; }

  template <class Items>
  auto any_of(const Items& items) {
    return items[dice_.below(items.size())];
  }
  /// One of some words with spaces between them.
  Value word(std::string_view words) { return to_value(any_of(split(words, ' '))); }
  Value some_words(std::string_view words, int most);

  /// Adds sides to the scenario, and returns their names.
  std::vector<std::string> add_sides(int most);
  Point on_land();
  /// With its `at` and `heading`, if there is water for such a hull.
  std::optional<Value> afloat(Length length, Length beam, HullKind kind);
  std::string add_area();
  std::string add_thing();
  void add_objectives(const std::vector<std::string>& figures, const std::vector<std::string>& vessels);
  std::string new_name(std::string_view kind) { return std::string{kind} + " " + std::to_string(++names_); }

  Value document;

 private:
  Point anywhere();
  Feature any_feature();
  void lay_table();
  void change_rules(const RuleSet& game);
  void bend(Value& value);

  SeededDice dice_;
  Layout layout_;
  std::optional<Terrain> terrain_;
  std::vector<Hull> hulls_;
  std::vector<std::string> sides_;
  int names_ = 0;
};

/// story.cpp. Adds teams, secrets, deployment, reserves, events, stunts and own rows to a scenario that has its forces.
void add_story(Inventor& made);

Value invent_scenario(const RuleSet& game, std::uint64_t seed);

}  // namespace grapeshot::generated
