#pragma once

#include <algorithm>

#include "rules/contract.hpp"
#include "rules/form.hpp"

namespace grapeshot {

/// What a step asks at a real table: some offers, each with a form to read and something to do. The driver uses it
/// as it would a step that asks. The step is gone by the time that an action runs, so actions capture by value.
template <class Play>
class Sheet {
 public:
  static constexpr auto provides = has::prompt | has::only_answer;

  using Situation = Play::Situation;
  using Action = std::function<void(Play&)>;
  using Reader = std::function<Action(Form&)>;

  Sheet(SideId side, std::string text) : side_{side}, text_{std::move(text)} {}

  /// The same offers, from a sheet whose actions need only what a `Play` converts to.
  template <class Other>
  Sheet(const Sheet<Other>& other) : side_{other.side_}, text_{other.text_} {  // NOLINT(google-explicit-constructor)
    for (const auto& entry : other.entries_) {
      entries_.push_back({entry.offer, [read = entry.read](Form& form) -> Action { return read(form); }});
    }
  }

  void add_form(Offer offer, Reader read) {
    offer.has_blanks = true;
    entries_.push_back({std::move(offer), std::move(read)});
  }

  void add_button(Offer offer, Action action) {
    entries_.push_back({std::move(offer), [action = std::move(action)](Form& /*form*/) { return action; }});
  }

  SideIds asks(const Situation& /*now*/) const { return {side_}; }

  Prompt prompt(const Situation& /*now*/, SideId /*side*/) const {
    Prompt prompt{.text = text_};
    for (const Entry& entry : entries_) prompt.offers.push_back(entry.offer);
    return prompt;
  }

  Result<Action> plan(const Situation& /*now*/, const Order& order) const {
    Action action;
    const Preview read = reading(order, Form::Use::order, action).preview;
    if (read.refusal) return refuse(*read.refusal);
    return action;
  }

  static void answer(Play& play, const Action& action) { action(play); }

  Preview fill_in(const Order& order) const {
    Action unused;
    return reading(order, Form::Use::preview, unused).preview;
  }

  /// T11. A lone button is still shown, since the players have figures to move before they press it.
  std::optional<Order> only_answer(const Situation& /*now*/) const {
    if (entries_.size() != 1 || !entries_.front().offer.has_blanks) return std::nullopt;
    const Order order = order_for(entries_.front().offer);
    Action unused;
    const Form::Reading read = reading(order, Form::Use::order, unused);
    return read.had_choice || read.preview.refusal ? std::nullopt : std::optional{order};
  }

  /// Only for the referee to skip with: the main offer, with the first of every choice.
  Order regular(const Situation& /*now*/, SideId /*side*/) const {
    const auto main = std::ranges::find_if(entries_, [](const Entry& entry) { return entry.offer.main; });
    Order order = order_for((main == entries_.end() ? entries_.front() : *main).offer);
    Action unused;
    const Form::Reading read = reading(order, Form::Use::guess, unused);
    for (const Blank& blank : read.preview.blanks) order.facts.push_back({blank.name, blank.values});
    return order;
  }

 private:
  template <class Other>
  friend class Sheet;

  struct Entry {
    Offer offer;
    Reader read;
  };

  static Order order_for(const Offer& offer) { return {.verb = offer.verb, .choice = offer.choice}; }

  Form::Reading reading(const Order& order, Form::Use use, Action& action) const {
    return Form::read(order.facts, use, [&](Form& form) {
      const auto entry = std::ranges::find_if(
          entries_, [&](const Entry& it) { return it.offer.verb == order.verb && it.offer.choice == order.choice; });
      if (entry == entries_.end()) Form::refuse("That is not on offer just now.");
      action = entry->read(form);
    });
  }

  SideId side_;
  std::string text_;
  std::vector<Entry> entries_;
};

/// A sheet that is one form.
template <class Play>
Sheet<Play> question(SideId side, std::string text, const char* clause, typename Sheet<Play>::Reader read) {
  Sheet<Play> sheet{side, std::move(text)};
  sheet.add_form({.verb = table_verb::end, .label = "Go on", .clause = clause, .main = true}, std::move(read));
  return sheet;
}

}  // namespace grapeshot
