#include "handouts/view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <stdexcept>

#include "base/codec.hpp"
#include "table/length.hpp"

namespace grapeshot::handouts {
namespace {

std::string in_inches(double number) {
  const Length length = Length::from_thou(std::llround(number * Length::per_inch));
  return length.thou() % (Length::per_inch / 4) == 0 ? to_words(length) : fmt::format("{:g}\"", number);
}

std::string with_sign(int number) {
  return number == 0 ? "0" : fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number));
}

Value tick_boxes(int count) {
  std::string html;
  for (int i = 0; i < count; ++i) html += "<i></i>";
  return markup(fmt::format(R"(<span class="boxes">{}</span>)", html));
}

Value numbers_up_to(int last) {
  Value::List numbers;
  for (int number = 1; number <= last; ++number) numbers.push_back(to_value(number));
  return Value{std::move(numbers)};
}

bool is_empty_or_zero(const Value& value) {
  if (const auto* text = value.as<std::string>()) return text->empty();
  if (const auto* list = value.as<Value::List>()) return list->empty();
  return number_in(value) == 0;
}

Value rows_in(const Value::Object& table) {
  Value::List rows;
  for (const auto& [key, value] : table) {
    const bool has_columns = plain(value).as<Value::Object>() != nullptr;
    Value& row = rows.emplace_back(has_columns ? value : Value{});
    if (!has_columns) row.set("value", value);
    row.set("key", Value{key});
  }
  return Value{std::move(rows)};
}

/// A list with a result for each face of a die, as lines on which neighbours with the same result are joined.
Value lines_by_face(const Value::List& results) {
  Value::List lines;
  for (auto first = results.begin(); first != results.end();) {
    const auto end =
        std::find_if(first, results.end(), [&](const Value& it) { return word_in(it) != word_in(*first); });
    const auto span = span_of(static_cast<int>(first - results.begin()) + 1, static_cast<int>(end - results.begin()));
    Value& line = lines.emplace_back();
    line.set("faces", marked_if(std::any_of(first, end, is_house_rule), Value{span}));
    line.set("value", plain(*first));
    first = end;
  }
  return Value{std::move(lines)};
}

/// The entry for a key under `words` or `nouns` in handouts.toml, or null.
const Value* wording_for(std::string_view key, std::string_view section, const Value& facts) {
  return facts.find(section)->find(key);
}

std::string phrase_for(NamedValue fact, const Value& facts) {
  const Value* phrases = wording_for(fact.key, "words", facts);
  const Value* phrase = phrases != nullptr ? phrases->find(word_in(*fact.value)) : nullptr;
  return phrase != nullptr ? word_in(*phrase) : with_spaces(word_in(*fact.value));
}

std::string with_noun(NamedValue fact, const Value& facts) {
  const Value* nouns = wording_for(fact.key, "nouns", facts);
  if (nouns == nullptr) throw std::logic_error{fmt::format(R"(handouts.toml has no nouns for "{}")", fact.key)};
  const auto [one, many] = from_value<std::array<std::string, 2>>(*nouns).value();
  return counted(whole_in(*fact.value), one, many);
}

/// The properties that are other ways to print the same value, and so keep its mark as a house rule.
std::optional<Value> spelling_of(NamedValue fact, std::string_view name, const Value& facts) {
  const Value& value = plain(*fact.value);
  if (name == "inches") return value.as<std::string>() != nullptr ? value : Value{in_inches(number_in(value))};
  if (name == "signed") return Value{with_sign(whole_in(value))};
  if (name == "or_dash") return number_in(value) == 0 ? to_value(std::string{"–"}) : value;
  if (name == "counted") return Value{with_noun(fact, facts)};
  if (name == "phrase") return Value{phrase_for(fact, facts)};
  if (name == "capital") return Value{capitalised(word_in(value))};
  return std::nullopt;
}

std::optional<Value> property_of(NamedValue fact, std::string_view name, const Value& facts) {
  constexpr std::string_view is = "is_";
  const Value& value = plain(*fact.value);
  if (name == "plain") return value;
  if (name == "any") return Value{!is_empty_or_zero(value)};
  if (name.starts_with(is)) return Value{word_in(value) == name.substr(is.size())};
  if (name == "boxes") return tick_boxes(whole_in(value));
  if (name == "times") return numbers_up_to(whole_in(value));
  if (name == "rows") return rows_in(std::get<Value::Object>(value.content));
  if (name == "faces") return lines_by_face(std::get<Value::List>(value.content));
  std::optional<Value> spelling = spelling_of(fact, name, facts);
  if (!spelling) return std::nullopt;
  return marked_if(is_house_rule(*fact.value), *std::move(spelling));
}

/// A member of an object, or the entry at a place in a list. An entry, and a row's `key` and `value`, take their words
/// from the list or table that they are in.
std::optional<NamedValue> member_of(NamedValue whole, std::string_view name) {
  if (const auto* list = whole.value->as<Value::List>()) {
    const Value word = parse_word(name);
    const auto* place = word.as<std::int64_t>();
    if (place == nullptr || *place >= std::ssize(*list)) return std::nullopt;
    return NamedValue{&list->at(*place), whole.key};
  }
  const auto* members = whole.value->as<Value::Object>();
  if (members == nullptr) return std::nullopt;
  const auto member = std::ranges::find(*members, name, &Value::Member::key);
  if (member == members->end()) return std::nullopt;
  return NamedValue{&member->value, name == "key" || name == "value" ? whole.key : member->key};
}

}  // namespace

NamedValue ViewModel::at(std::string_view name) {
  if (name == ".") return sections_.back();
  const std::vector<std::string_view> parts = split(name, '.');
  std::optional<NamedValue> found = first_part(parts.front());
  for (std::size_t i = 1; i < parts.size() && found; ++i) found = part_of(*found, parts[i]);
  if (!found) throw std::logic_error{fmt::format(R"(a handout's template has no "{}" in reach)", name)};
  return *found;
}

std::optional<NamedValue> ViewModel::first_part(std::string_view name) {
  for (const NamedValue& section : std::views::reverse(sections_)) {
    if (const auto member = member_of(section, name)) return member;
  }
  return part_of(sections_.back(), name);
}

std::optional<NamedValue> ViewModel::part_of(NamedValue whole, std::string_view name) {
  if (const auto member = member_of(whole, name)) return member;
  std::optional<Value> property = property_of(whole, name, *sections_.front().value);
  if (!property) return std::nullopt;
  return NamedValue{&properties_.emplace_back(*std::move(property)), whole.key};
}

}  // namespace grapeshot::handouts
