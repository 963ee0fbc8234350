#include "handouts/facts.hpp"

#include <fmt/core.h>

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

}  // namespace

Value markup(std::string html) { return wrapped(markup_key, Value{std::move(html)}); }

Value house_rule(Value value) { return wrapped(house_rule_key, std::move(value)); }

bool is_house_rule(const Value& fact) { return fact.find(house_rule_key) != nullptr; }

const Value& plain(const Value& fact) { return is_house_rule(fact) ? *fact.find(house_rule_key) : fact; }

Value marked_if(bool changed, Value value) { return changed ? house_rule(std::move(value)) : std::move(value); }

double number_in(const Value& fact) {
  const auto* whole = plain(fact).as<std::int64_t>();
  return whole != nullptr ? static_cast<double>(*whole) : std::get<double>(plain(fact).content);
}

int whole_in(const Value& fact) { return static_cast<int>(number_in(fact)); }

std::string word_in(const Value& fact) { return print_word(plain(fact)); }

std::string span_of(int first, int last) {
  if (first > last) return "–";
  return first == last ? std::to_string(first) : fmt::format("{}–{}", first, last);
}

std::string html_of(const Value& fact) {
  if (const Value* html = fact.find(markup_key)) return *html->as<std::string>();
  if (is_house_rule(fact)) return fmt::format("<mark>{}</mark>", html_of(plain(fact)));
  if (const auto* text = fact.as<std::string>()) return html_text(*text);
  if (const auto* number = fact.as<double>()) return fmt::format("{:g}", *number);
  return fact.as<std::int64_t>() != nullptr ? print_word(fact) : "";
}

}  // namespace grapeshot::handouts
