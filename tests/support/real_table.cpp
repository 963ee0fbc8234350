#include "support/real_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace grapeshot {
namespace {

std::vector<int> values_for(const Blank& blank, const std::string& answer) {
  if (blank.picks.empty()) return {std::stoi(answer)};
  std::vector<int> values;
  for (const std::string_view words : answer.empty() ? std::vector<std::string_view>{} : split(answer, ',')) {
    const auto pick = std::ranges::find_if(blank.picks, [&](const Pick& it) {
      return it.label.find(words) != std::string::npos && !among(values, it.value);
    });
    if (pick == blank.picks.end()) throw std::logic_error{blank.name + " has no pick " + std::string{words}};
    values.push_back(pick->value);
  }
  return values;
}

}  // namespace

Order filled(const GameTable& table, const std::string& label, const Answers& answers) {
  const Prompt prompt = table.prompt();
  const auto offer = std::ranges::find(prompt.offers, label, &Offer::label);
  if (offer == prompt.offers.end()) throw std::logic_error{"no " + label + " at: " + prompt.text + "\n" + table.log()};
  Order order{.verb = offer->verb, .choice = offer->choice};
  while (order.facts.size() < answers.size()) {
    const Preview preview = table.preview(order);
    const auto blank = std::ranges::find_if(preview.blanks, [&](const Blank& it) {
      return answers.contains(it.name) && std::ranges::count(order.facts, it.name, &Fact::name) == 0;
    });
    if (blank == preview.blanks.end()) {
      throw std::logic_error{label + " does not ask for every answer. " + table.refusal(order) + "\n" + table.log()};
    }
    order.facts.push_back({blank->name, values_for(*blank, answers.at(blank->name))});
  }
  return order;
}

std::vector<std::string> picks_for(const GameTable& table, const std::string& label, const std::string& blank,
                                   const Answers& answers) {
  std::vector<std::string> labels;
  for (const Blank& asked : table.preview(filled(table, label, answers)).blanks) {
    if (asked.name == blank) std::ranges::transform(asked.picks, std::back_inserter(labels), &Pick::label);
  }
  return labels;
}

bool is_offered(const GameTable& table, const std::string& label) {
  return std::ranges::count(table.prompt().offers, label, &Offer::label) > 0;
}

void go_on_until(GameTable& table, const std::string& label) {
  while (!is_offered(table, label)) table.order(table.regular_order());
}

}  // namespace grapeshot
