#include "base/value.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/decimal.hpp"

namespace grapeshot {
namespace {

template <class Whole>
std::optional<Whole> read_number(std::string_view word) {
  Whole number{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
  return number;
}

const Value* child(const Value& parent, std::string_view step) {
  const auto* list = parent.as<Value::List>();
  if (list == nullptr) return parent.find(step);
  const auto index = read_number<std::size_t>(step);
  return index && *index < list->size() ? &(*list)[*index] : nullptr;
}

}  // namespace

Value::Value() = default;
Value::Value(Content initial) : content{std::move(initial)} {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

const Value* Value::find(std::string_view key) const {
  const auto* object = as<Object>();
  if (object == nullptr) return nullptr;
  const auto found = std::ranges::find(*object, key, &Member::key);
  return found == object->end() ? nullptr : &found->value;
}

Value* Value::find(std::string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

void Value::set(std::string_view key, Value value) {
  if (Value* existing = find(key)) {
    *existing = std::move(value);
    return;
  }
  if (as<Object>() == nullptr) content = Object{};
  std::get<Object>(content).push_back({std::string{key}, std::move(value)});
}

Value parse_word(std::string_view word) {
  if (word == "true" || word == "false") return Value{word == "true"};
  const std::string_view digits = word.starts_with('+') ? word.substr(1) : word;
  if (const auto whole = read_number<std::int64_t>(digits)) return Value{*whole};
  if (const auto decimal = read_decimal(digits)) return Value{*decimal};
  if (word.size() >= 2 && word.front() == '"' && word.back() == '"') word = word.substr(1, word.size() - 2);
  return Value{std::string{word}};
}

std::vector<const Value*> values_along(const Value& document, std::string_view field) {
  std::vector<const Value*> values{&document};
  for (std::size_t start = 0; start < field.size();) {
    const std::size_t end = std::min(field.find_first_of(".[]", start), field.size());
    if (end > start) {
      const Value* next = child(*values.back(), field.substr(start, end - start));
      if (next == nullptr) break;
      values.push_back(next);
    }
    start = end + 1;
  }
  return values;
}

bool lies_within(std::string_view field, std::string_view outer) {
  if (!field.starts_with(outer)) return false;
  return outer.empty() || field.size() == outer.size() || field[outer.size()] == '.' || field[outer.size()] == '[';
}

Problem problem_at(const Value& document, std::string field, std::string message) {
  Problem problem{.message = std::move(message)};
  for (const Value* value : values_along(document, field)) {
    if (value->line == 0) continue;
    problem.line = value->line;
    problem.column = value->column;
  }
  problem.field = std::move(field);
  return problem;
}

}  // namespace grapeshot
