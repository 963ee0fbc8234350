#include "catalog/scenario_text.hpp"

#include <algorithm>

#include "base/documents.hpp"
#include "base/toml.hpp"
#include "catalog/catalog.hpp"
#include "rules/limits.hpp"

namespace grapeshot {
namespace {

/// A game's own keys follow these, in the order that they were given.
constexpr std::array<std::string_view, 13> opening_keys{"format", "name",    "game",      "title", "blurb",
                                                        "rounds", "options", "tables",    "table", "sides",
                                                        "areas",  "things",  "objectives"};

/// Whatever the order of their keys.
bool says_the_same(const Value& given, const Value& usual) {
  if (const auto* list = given.as<Value::List>()) {
    return usual.as<Value::List>() != nullptr && std::ranges::equal(*list, *usual.as<Value::List>(), says_the_same);
  }
  const auto* object = given.as<Value::Object>();
  if (object == nullptr) return print_json(given) == print_json(usual);
  const auto is_usual = [&](const Value::Member& member) {
    return usual.find(member.key) != nullptr && says_the_same(member.value, *usual.find(member.key));
  };
  const auto* usual_object = usual.as<Value::Object>();
  return usual_object != nullptr && object->size() == usual_object->size() && std::ranges::all_of(*object, is_usual);
}

/// A key that the game does not know is kept, so that it is still a problem.
void keep_differences(Value::Object& given, const Value& usual) {
  for (auto& [key, value] : given) {
    const Value* usual_value = usual.find(key);
    if (usual_value == nullptr) continue;
    auto* part = std::get_if<Value::Object>(&value.content);
    const bool has_parts = part != nullptr && usual_value->as<Value::Object>() != nullptr;
    if (has_parts) keep_differences(*part, *usual_value);
    if (has_parts ? part->empty() : says_the_same(value, *usual_value)) value = {};
  }
  std::erase_if(given, [](const Value::Member& member) { return member.value.is_null(); });
}

}  // namespace

Result<Value> read_scenario_text(std::string_view toml) {
  return check_file_size(toml).and_then([&] { return parse_toml(toml); });
}

std::string write_scenario_text(const Value& document) {
  // Printing rounds numbers and drops nulls, so it is what was printed that is compared with the game's own.
  Value tidy = parse_toml(print_toml(document)).value_or(document);
  auto* members = std::get_if<Value::Object>(&tidy.content);
  if (members == nullptr) return {};
  if (const auto rule_set = find_rule_set(text_in(tidy, "game")))
    keep_differences(*members, (*rule_set)->default_rules());
  std::ranges::stable_sort(*members, {},
                           [](const Value::Member& member) { return std::ranges::find(opening_keys, member.key); });
  return print_toml(tidy);
}

}  // namespace grapeshot
