#include "match/hints.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/embedded.hpp"
#include "match/screen.hpp"
#include "rules/wording.hpp"

namespace grapeshot {
namespace {

/// Puts the table's value in place of each `{dotted.name}`.
std::string with_table_values(std::string text, const Value& tables) {
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
    const std::size_t length = text.find('}', open) - open + 1;
    const std::string name = text.substr(open + 1, length - 2);
    const Value& value = *values_along(tables, name).back();
    const auto* inches = value.as<double>();
    if (inches == nullptr && value.as<std::int64_t>() == nullptr)
      throw std::logic_error{"a hint has no number " + name};
    text.replace(open, length, inches != nullptr ? fmt::format("{:g}", *inches) : print_word(value));
  }
  return text;
}

/// The log from the start of that seat's last order.
std::span<const Event> log_since_order_of(const Match& match, SideId seat) {
  const std::vector<Entry>& entries = match.entries();
  const std::span log{match.journal().events};
  for (std::size_t place = entries.size(); place-- > 1;) {
    const auto* order = std::get_if<Order>(&entries[place].act);
    if (order != nullptr && order->side == seat) return log.subspan(entries[place - 1].log_end);
  }
  return log;
}

}  // namespace

Hints::Hints(const Scenario& scenario) {
  Value document = scenario.document();
  const Value& tables = member_of(document, "tables");
  const auto add_all = [&](const std::string& path, const std::string& book) {
    if (!data_files().contains(path)) return;
    const Value file = shipped_toml(path);
    for (const Value& item : list_in(file, "hints")) {
      HintEntry& entry = entries_.emplace_back(from_value<HintEntry>(item).value());
      entry.topic = fmt::format("{} {}", book, entry.topic);
      entry.text = with_table_values(entry.text, tables);
    }
  };
  add_all(scenario.board().game + "/hints.toml", scenario.board().game);
  add_all("hints.toml", "table");
  for (const Value& event : list_in(document, "events")) {
    for (const Value& effect : list_in(event, "then")) {
      is_a_lesson_ = is_a_lesson_ || effect.find("step") != nullptr;
      for (const Value& clause : list_in(effect, "teaches"))
        std::erase_if(entries_, [&](const HintEntry& entry) { return entry.clause == print_word(clause); });
    }
  }
}

std::vector<Hint> Hints::in_play(const Match& match, const Prompt& prompt) const {
  std::set<std::string> offered;
  for (const Offer& offer : prompt.offers) {
    if (!is_a_lesson_) offered.insert({offer.verb.stored(), offer.clause});
  }
  std::set<std::string> happened;
  for (const Event& event : log_since_order_of(match, prompt.side)) {
    if (Viewpoint{.seat = prompt.side}.may_see(event)) happened.insert({event.kind, event.clause});
  }
  std::vector<Hint> hints;
  if (happened.contains("lesson_step")) return hints;
  for (const HintEntry& entry : entries_) {
    const auto any_in = [](const std::vector<std::string>& names, const std::set<std::string>& met) {
      return std::ranges::any_of(names, [&](const std::string& name) { return met.contains(name); });
    };
    const bool goes_by_clause = entry.offers.empty() && entry.events.empty();
    if (goes_by_clause ? offered.contains(entry.clause) || happened.contains(entry.clause)
                       : any_in(entry.offers, offered) || any_in(entry.events, happened)) {
      hints.push_back({entry.topic, entry.title, entry.text, entry.clause});
    }
  }
  return hints;
}

}  // namespace grapeshot
