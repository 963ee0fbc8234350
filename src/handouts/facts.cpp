#include "handouts/facts.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "base/text.hpp"
#include "markup/html.hpp"

namespace grapeshot::handouts {
namespace {

// No scenario can have these keys, since an unknown key is refused.
constexpr std::string_view markup_key = "(markup)";
constexpr std::string_view house_rule_key = "(house rule)";

Value wrapped(std::string_view key, Value value) {
  Value wrapper;
  wrapper.set(key, std::move(value));
  return wrapper;
}

const Value* part_of(const Value& whole, std::string_view step) {
  const auto* list = whole.as<Value::List>();
  if (list == nullptr) return whole.find(step);
  const Value word = parse_word(step);
  const auto* place = word.as<std::int64_t>();
  return place != nullptr && *place < std::ssize(*list) ? &list->at(*place) : nullptr;
}

}  // namespace

Value markup(std::string html) { return wrapped(markup_key, Value{std::move(html)}); }

Value house_rule(Value value) { return wrapped(house_rule_key, std::move(value)); }

bool is_house_rule(const Value& fact) { return fact.find(house_rule_key) != nullptr; }

const Value& plain(const Value& fact) { return is_house_rule(fact) ? *fact.find(house_rule_key) : fact; }

std::string html_of(const Value& fact) {
  if (const Value* html = fact.find(markup_key)) return *html->as<std::string>();
  if (is_house_rule(fact)) return fmt::format("<mark>{}</mark>", html_of(plain(fact)));
  if (const auto* text = fact.as<std::string>()) return html_text(*text);
  if (const auto* number = fact.as<double>()) return fmt::format("{:g}", *number);
  return fact.as<std::int64_t>() != nullptr ? print_word(fact) : "";
}

const Value& Scope::at(std::string_view path) const {
  if (path == ".") return *open_.back();
  const std::vector<std::string_view> steps = split(path, '.');
  const Value* found = nullptr;
  for (auto facts = open_.rbegin(); facts != open_.rend() && found == nullptr; ++facts) {
    found = (*facts)->find(steps.front());
  }
  for (std::size_t i = 1; i < steps.size() && found != nullptr; ++i) found = part_of(*found, steps[i]);
  if (found == nullptr) throw std::logic_error{fmt::format(R"(a handout's template has no "{}" in reach)", path)};
  return *found;
}

Value Scope::number_or_fact(std::string_view word) const {
  const Value number = parse_word(word);
  return number.as<std::int64_t>() != nullptr ? number : at(word);
}

}  // namespace grapeshot::handouts
