#include "rules/wording.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/embedded.hpp"
#include "base/lists.hpp"
#include "rules/plural.hpp"

namespace grapeshot {
namespace {

template <class T>
T fact_as(const Value& fact) {
  return from_value<T>(fact).value();
}

/// Spaced, and with a true minus, since `10-2` reads as a range.
std::string as_added(int amount) {
  return amount == 0 ? "" : fmt::format(" {} {}", amount < 0 ? "−" : "+", std::abs(amount));
}

std::string as_signed(int amount) { return fmt::format("{}{}", amount < 0 ? "−" : "+", std::abs(amount)); }

std::string in_form(const Value& fact, std::string_view form, const Names& names) {
  if (const auto* list = fact.as<Value::List>()) {
    std::vector<std::string> items;
    for (const Value& item : *list) items.push_back(in_form(item, form, names));
    return form.empty() ? fmt::format("{}", fmt::join(items, ", ")) : listed(items);
  }
  if (form == "figure") return names.figure(fact_as<FigureId>(fact));
  if (form == "group") return names.group(fact_as<GroupId>(fact));
  if (form == "side") return names.side(fact_as<SideId>(fact));
  if (form == "team") return names.team(fact_as<SideId>(fact));
  if (const std::size_t bar = form.find('|'); bar != std::string_view::npos) {
    const std::string name = in_form(fact, fact.as<std::string>() != nullptr ? "" : "group", names);
    return std::string{agreeing(name, form.substr(0, bar), form.substr(bar + 1))};
  }
  if (form == "words") return with_spaces(print_word(fact));
  if (form == "inches") return to_words(fact_as<Length>(fact));
  if (form == "range") return names.measure.range(fact_as<Length>(fact));
  if (form == "range_under") return names.measure.range(fact_as<Length>(fact), "at just under");
  if (form == "added") return as_added(fact_as<int>(fact));
  if (form == "signed") return fact_as<int>(fact) == 0 ? "" : fmt::format("{:+}", fact_as<int>(fact));
  if (!form.empty()) throw std::logic_error{fmt::format("no wording for {} as {}", print_word(fact), form)};
  return print_word(fact);
}

}  // namespace

Value shipped_toml(const std::string& path) {
  if (!data_files().contains(path)) throw std::logic_error{"data/" + path + " is missing"};
  auto document = parse_toml(data_files().at(path));
  if (!document) throw std::logic_error{path + ": " + document.error().describe()};
  return std::move(*document);
}

Wording::Wording(std::string_view game)
    : files_{shipped_toml(fmt::format("{}/wording.toml", game)), shipped_toml("wording.toml")} {}

void Wording::put_words_to(Event& event, const Names& names) const {
  const auto noting = []<class Id>(const std::function<std::string(Id)>& name, std::vector<Id>& named) {
    return [&name, &named](Id id) {
      if (!among(named, id)) named.push_back(id);
      return name(id);
    };
  };
  const Names noted{noting(names.figure, event.figures), noting(names.group, event.groups), names.side, names.measure,
                    names.team};
  event.text = capitalised(fill(term("events", event.kind), event.facts.stored(), noted, ""));
}

std::string Wording::list_modifiers(const Value& parts) const {
  std::vector<std::string> items;
  for (const Value& part : *parts.as<Value::List>()) {
    items.push_back(term("reason", text_in(part, "reason")) + " " + as_signed(fact_as<int>(*part.find("amount"))));
  }
  return items.empty() ? "" : fmt::format(" ({})", fmt::join(items, ", "));
}

std::string Wording::term(std::string_view section, std::string_view key) const {
  const std::string* found = phrase(section, key);
  if (found == nullptr) throw std::logic_error{fmt::format("no wording for {}.{}", section, key)};
  return *found;
}

std::string Wording::row_term(std::string_view section, std::string_view row) const {
  const std::string* found = phrase(section, row);
  return found != nullptr ? *found : with_spaces(row);
}

const std::string* Wording::phrase(std::string_view section, std::string_view key) const {
  for (const Value& file : files_) {
    const Value* phrases = file.find(section);
    if (const Value* found = phrases != nullptr ? phrases->find(key) : nullptr) return found->as<std::string>();
  }
  return nullptr;
}

std::string Wording::fill(std::string_view pattern, const Value& facts, const Names& names,
                          std::string_view chooser) const {
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const std::size_t close = pattern.find('}', open);
    const auto parts = split(pattern.substr(open + 1, close - open - 1), ':');
    text += pattern.substr(0, open);
    if (parts.front().empty()) {
      text += parts.back() == "words" ? with_spaces(chooser) : std::string{chooser};
    } else if (const Value* fact = facts.find(parts.front())) {
      text += put(*fact, parts.size() > 1 ? parts.back() : "", facts, names);
    } else {
      throw std::logic_error{fmt::format("no fact {} for the wording {}", parts.front(), pattern)};
    }
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

std::string Wording::put(const Value& fact, std::string_view form, const Value& facts, const Names& names) const {
  if (form == "modifiers") return list_modifiers(fact);
  const auto* list = fact.as<Value::List>();
  const std::string key = list != nullptr ? std::to_string(list->size()) : print_word(fact);
  const std::string* chosen = phrase(form, key);
  if (chosen == nullptr) chosen = phrase(form, "other");
  return chosen != nullptr ? fill(*chosen, facts, names, key) : in_form(fact, form, names);
}

}  // namespace grapeshot
