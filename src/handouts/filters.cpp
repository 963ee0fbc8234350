#include "handouts/filters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "base/codec.hpp"
#include "base/lists.hpp"
#include "table/length.hpp"

namespace grapeshot::handouts {
namespace {

struct Call {
  const Value& fact;  ///< Without its mark.
  std::string_view argument;
  const Scope& scope;
};

double number_in(const Value& fact) {
  const auto* whole = plain(fact).as<std::int64_t>();
  return whole != nullptr ? static_cast<double>(*whole) : std::get<double>(plain(fact).content);
}

int whole_in(const Value& fact) { return static_cast<int>(number_in(fact)); }

const Value::List& list_in(const Value& fact) { return std::get<Value::List>(fact.content); }

std::string word_in(const Value& fact) { return print_word(plain(fact)); }

Value marked_if(bool changed, Value value) { return changed ? house_rule(std::move(value)) : std::move(value); }

std::string span_of(int first, int last) {
  if (first > last) return "–";
  return first == last ? std::to_string(first) : fmt::format("{}–{}", first, last);
}

Value inches(const Call& call) {
  if (call.fact.as<std::string>() != nullptr) return call.fact;
  const double number = number_in(call.fact);
  const Length length = Length::from_thou(std::llround(number * Length::per_inch));
  return Value{length.thou() % (Length::per_inch / 4) == 0 ? to_words(length) : fmt::format("{:g}\"", number)};
}

Value with_sign(const Call& call) {
  const int number = whole_in(call.fact);
  return Value{number == 0 ? "0" : fmt::format("{}{}", number < 0 ? "−" : "+", std::abs(number))};
}

Value words(const Call& call) {
  const std::string word = word_in(call.fact);
  const Value* phrase =
      call.argument.empty() ? nullptr : call.scope.at(fmt::format("words.{}", call.argument)).find(word);
  if (phrase != nullptr) return *phrase;
  return Value{with_spaces(word)};
}

Value count_of(const Call& call) {
  const auto nouns = split(call.argument, ',');
  return Value{counted(whole_in(call.fact), nouns.front(), nouns.size() > 1 ? nouns.back() : "")};
}

Value plus(const Call& call) {
  const Value more = call.scope.number_or_fact(call.argument);
  return marked_if(is_house_rule(more), Value{number_in(call.fact) + number_in(more)});
}

/// Rounded up.
Value sixths(const Call& call) {
  const Value share = call.scope.number_or_fact(call.argument);
  return marked_if(is_house_rule(share), Value{std::ceil(number_in(call.fact) * number_in(share) / 6)});
}

Value up_to(const Call& call) {
  const Value last = call.scope.number_or_fact(call.argument);
  return marked_if(is_house_rule(last), Value{span_of(whole_in(call.fact), whole_in(last))});
}

Value is_some(const Call& call) {
  if (const auto* text = call.fact.as<std::string>()) return Value{!text->empty()};
  if (const auto* list = call.fact.as<Value::List>()) return Value{!list->empty()};
  return Value{number_in(call.fact) != 0};
}

Value has(const Call& call) {
  const auto* list = call.fact.as<Value::List>();
  if (list == nullptr) return Value{call.fact.find(call.argument) != nullptr};
  return Value{std::ranges::count(*list, call.argument, word_in) > 0};
}

/// By its key, or by its place, counted from 1.
Value row_in(const Call& call) {
  const Value& table = call.scope.at(call.argument);
  if (const auto* place = call.fact.as<std::int64_t>()) return table.as<Value::Object>()->at(*place - 1).value;
  const Value* row = table.find(word_in(call.fact));
  return row != nullptr ? *row : Value{};
}

Value rows(const Call& call) {
  Value::List list;
  for (const auto& [key, value] : std::get<Value::Object>(call.fact.content)) {
    const bool has_columns = plain(value).as<Value::Object>() != nullptr;
    Value& row = list.emplace_back(has_columns ? value : Value{});
    if (!has_columns) row.set("value", value);
    row.set("key", Value{key});
  }
  return Value{std::move(list)};
}

/// A list that a die is read by, with neighbours that are alike on one line.
Value faces(const Call& call) {
  const Value::List& results = list_in(call.fact);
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

/// How many of a list's entries have each value under a key.
Value tally(const Call& call) {
  Value::List lines;
  for (const Value& entry : list_in(call.fact)) {
    const Value& value = *entry.find(call.argument);
    auto line = std::ranges::find(lines, word_in(value), [](const Value& it) { return word_in(*it.find("value")); });
    if (line == lines.end()) {
      line = lines.emplace(line);
      line->set("value", plain(value));
      line->set("count", to_value(0));
    }
    const Value& count = *line->find("count");
    line->set("count", marked_if(is_house_rule(count) || is_house_rule(value), to_value(whole_in(count) + 1)));
  }
  return Value{std::move(lines)};
}

Value times(const Call& call) {
  Value::List numbers;
  for (int number = 1; number <= whole_in(call.fact); ++number) numbers.push_back(to_value(number));
  return Value{std::move(numbers)};
}

/// What is left of a length as each of so many equal shares is lost, to a tenth of an inch.
Value dwindling(const Call& call) {
  const int shares = whole_in(call.scope.number_or_fact(call.argument));
  Value::List left;
  for (int kept = shares - 1; kept >= 0; --kept) {
    left.emplace_back(std::floor(number_in(call.fact) * kept * 10 / shares) / 10);
  }
  return Value{std::move(left)};
}

Value boxes(const Call& call) {
  std::string html;
  for (int i = 0; i < whole_in(call.fact); ++i) html += "<i></i>";
  return markup(fmt::format(R"(<span class="boxes">{}</span>)", html));
}

const std::map<std::string_view, Value (*)(const Call&)>& filters() {
  static const std::map<std::string_view, Value (*)(const Call&)> all{
      {"boxes", boxes},
      {"capital", [](const Call& call) { return Value{capitalised(word_in(call.fact))}; }},
      {"counted", count_of},
      {"dwindling", dwindling},
      {"faces", faces},
      {"halves", [](const Call& call) { return Value{std::round(2 * number_in(call.fact)) / 2}; }},
      {"has", has},
      {"in", row_in},
      {"inches", inches},
      {"is", [](const Call& call) { return Value{among(split(call.argument, ','), word_in(call.fact))}; }},
      {"plus", plus},
      {"rows", rows},
      {"signed", with_sign},
      {"sixths", sixths},
      {"size", [](const Call& call) { return to_value(list_in(call.fact).size()); }},
      {"some", is_some},
      {"tally", tally},
      {"times", times},
      {"to", up_to},
      {"words", words},
      {"zero_is", [](const Call& call) { return number_in(call.fact) == 0 ? to_value(call.argument) : call.fact; }}};
  return all;
}

}  // namespace

Value filtered(const Value& fact, std::string_view filter, const Scope& scope) {
  if (filter == "plain") return plain(fact);
  const std::size_t colon = std::min(filter.find(':'), filter.size());
  const auto known = filters().find(filter.substr(0, colon));
  if (known == filters().end()) throw std::logic_error{fmt::format(R"(no handout has a filter "{}")", filter)};
  Value made = known->second({plain(fact), filter.substr(std::min(colon + 1, filter.size())), scope});
  const bool is_single = made.as<Value::List>() == nullptr && made.as<Value::Object>() == nullptr;
  return marked_if(is_single && is_house_rule(fact), std::move(made));
}

}  // namespace grapeshot::handouts
