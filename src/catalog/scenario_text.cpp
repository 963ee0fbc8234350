#include "catalog/scenario_text.hpp"

#include <algorithm>

#include "base/documents.hpp"
#include "base/likeness.hpp"
#include "base/toml.hpp"
#include "base/toml_printer.hpp"
#include "catalog/catalog.hpp"
#include "catalog/scenario_comments.hpp"
#include "rules/limits.hpp"

namespace grapeshot {
namespace {

/// A game's own keys follow these, in the order that they were given.
constexpr auto opening_keys = std::to_array<std::string_view>(
    {"format", "name", "game", "title", "blurb", "notes", "rounds", "campaign", "options", "tables", "table", "sides",
     "areas", "things", "objectives", "events", "stunts"});

/// Drops the keys that have their usual values. An unknown key stays, so that it is still reported, and so does a key
/// with a comment.
void keep_differences(Value::Object& given, const Value& usual, const Comments& comments) {
  for (auto& [key, value] : given) {
    const Value* usual_value = usual.find(key);
    if (usual_value == nullptr) continue;
    auto* part = std::get_if<Value::Object>(&value.content);
    const bool has_parts = part != nullptr && usual_value->as<Value::Object>() != nullptr;
    if (has_parts) keep_differences(*part, *usual_value, comments.of(key));
    const bool is_usual = has_parts ? part->empty() : canonical_json(value) == canonical_json(*usual_value);
    if (is_usual && comments.of(key).empty()) value = {};
  }
  std::erase_if(given, [](const Value::Member& member) { return member.value.is_null(); });
}

/// Printing rounds numbers and drops nulls, so it is what was printed that is compared with anything.
Value as_printed(const Value& document) { return parse_toml(print_toml(document)).value_or(document); }

std::string tidy_text(Value document, const Comments& comments, std::string_view first_key) {
  auto* members = std::get_if<Value::Object>(&document.content);
  if (members == nullptr) return {};
  if (const auto rule_set = find_rule_set(text_in(document, "game")))
    keep_differences(*members, (*rule_set)->default_rules(), comments);
  std::ranges::stable_sort(*members, {}, [&](const Value::Member& member) {
    return std::pair{member.key != first_key, std::ranges::find(opening_keys, member.key)};
  });
  return print_commented_toml(document, comments);
}

}  // namespace

Result<Value> read_scenario_text(std::string_view toml) {
  return check_file_size(toml).and_then([&] { return parse_toml(toml); });
}

Result<Value> written_out(Value document) {
  const auto game = find_rule_set(text_in(document, "game"));
  return game ? (*game)->written_out(std::move(document)) : std::move(document);
}

std::string write_scenario_text(const Value& document) { return tidy_text(as_printed(document), {}, "format"); }

std::string rewrite_scenario_text(const Value& document, std::string_view old_text) {
  if (old_text.find('#') == std::string_view::npos) return write_scenario_text(document);
  const auto old = read_scenario_text(old_text).and_then(written_out);
  if (!old || members_in(*old).empty()) return write_scenario_text(document);
  Value printed = as_printed(document);
  const Comments comments = carry_comments(outline_of_toml(old_text).comments, *old, printed);
  // A comment on the first line may be about the file or about its first key, so the two stay together at the top.
  const auto& [first_key, first_value] = members_in(*old).front();
  const bool is_plain = first_value.as<Value::List>() == nullptr && first_value.as<Value::Object>() == nullptr;
  const bool stays_first = is_plain && !comments.of(first_key).above.empty();
  return tidy_text(std::move(printed), comments, stays_first ? first_key : "format");
}

}  // namespace grapeshot
