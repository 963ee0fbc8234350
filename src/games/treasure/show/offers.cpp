#include "games/treasure/show/offers.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "games/treasure/show/risks.hpp"
#include "games/treasure/show/scene.hpp"
#include "games/treasure/show/words.hpp"
#include "games/treasure/steps/effects.hpp"

namespace grapeshot::treasure {
namespace {

bool can_take_on(const Situation& now, GroupId unit, Action action, GroupId enemy) {
  if (action == Action::fight) return now.in_contact_with(unit, enemy);
  if (action == Action::charge) return charge_at(now, unit, enemy).has_value();
  return aim(now, unit, enemy, firing_of(action)).has_value();
}

/// With 1 reload marker, the plain order to shoot already fires half.
bool is_worth_offering(const Situation& now, GroupId unit, Action action) {
  return action != Action::shoot_half || now[unit].reloads == 0;
}

/// False if there is nothing to aim the action at.
bool fill_in_aim(const Situation& now, GroupId unit, Action action, Offer& offer) {
  using enum Action;
  if (action == move || action == row) {
    offer.aim = Aim::ground;
  } else if (action == board) {
    offer.aim = Aim::vessel;
    offer.target_vessels = {the_longboat};
    return boarding(now, unit).has_value();
  } else if (action == dig || action == take) {
    offer.at = now.state.markers[marker_at_hand(now, unit, action == dig).value()].at;
  } else if (is_attack(action)) {
    offer.aim = Aim::figure;
    for (const GroupId enemy : now.enemies_of(unit)) {
      if (!can_take_on(now, unit, action, enemy)) continue;
      offer.targets.insert(offer.targets.end(), now[enemy].models.begin(), now[enemy].models.end());
    }
    return !offer.targets.empty();
  }
  return true;
}

void add_offer(const Situation& now, GroupId unit, Action action, std::vector<Offer>& offers) {
  if (bar_to(now, unit, action) || !is_worth_offering(now, unit, action)) return;
  Offer offer = offer_of(action);
  offer.figures = now[unit].models;
  offer.group = unit;
  if (!fill_in_aim(now, unit, action, offer)) return;
  if (action == Action::dig) {
    offer.chance = dig_odds(now.options()).share_where([](Find find) { return find != Find::locals; });
  } else if (action == Action::push) {
    if (now[unit].fatigue > 0) offer.warning = risk_of_strain(now, unit, now.is_wading(unit));
  } else if (action == Action::move && (now.is_aboard(unit) || now.is_engaged(unit))) {
    offer.label = now.is_engaged(unit) ? "Move away" : "Leave the boat";
  }
  offers.push_back(std::move(offer));
}

std::string sentence_for(const Situation& now, const std::vector<Offer>& offers) {
  const auto has = [&](Verb verb) { return std::ranges::count(offers, verb, &Offer::verb) > 0; };
  const std::optional<GroupId> unit = now.activation().unit;
  if (!unit) {
    return fmt::format("Pick a unit for the {}, and give it an order. {}.", long_name(now.activation().card),
                       fmt::join(notes_on(now, now.activation().side, now.activation().card), ". "));
  }
  const std::string who = capitalised(troops_words(now[*unit].troops));
  if (now.activation().actions == 0) return who + " have no actions left. Push for one more, at 1 fatigue, or finish.";
  std::string advice = "Pick a spot to move to";
  if (has(verb::sail)) advice = "Pick a spot to row to";
  if (now.load_of(*unit)) advice = "Get the treasure to any edge of the table";
  if (has(verb::shoot) || has(verb::fire)) {
    advice += ", or pick an enemy to shoot";
  } else if (has(verb::charge)) {
    advice += ", or pick an enemy to charge";
  }
  if (has(verb::dig)) advice = "Dig here for treasure, or move on";
  if (has(verb::take)) advice = "Pick up the treasure, or move on";
  if (has(verb::fight)) advice = "Pick the enemy to fight, or a spot to move away to";
  return fmt::format("{} have {} left. {}.", who, counted(now.activation().actions, "action"), advice);
}

}  // namespace

Offer offer_of(Action action) {
  const std::string_view key = name_of(action);
  return {.verb = wish_for[action].verb,
          .choice = std::string{wish_for[action].choice},
          .label = wording().term("offer", key),
          .hint = wording().term("offer_hint", key),
          .clause = wording().term("offer_clause", key),
          .menu = action == Action::drop || action == Action::shoot_half ? "More" : ""};
}

Prompt ComeBack::prompt(const Situation& now, SideId /*side*/) const {
  return {
      .text = capitalised(now.name(unit)) + " come back at full strength. Pick a spot near the edge where they arrive.",
      .offers = {{.verb = verb::enter,
                  .label = "Come back",
                  .hint = "They arrive at the nearest place on that edge that is clear of enemies.",
                  .clause = "I21",
                  .aim = Aim::ground}}};
}

Prompt ChooseCard::prompt(const Situation& now, SideId side) {
  Prompt prompt{.text = "Choose a card in secret. Spades go first, but clubs give the most actions."};
  for (const Card card : now.state.hands[side.index()].cards) {
    prompt.offers.push_back({.verb = verb::play,
                             .choice = long_name(card),
                             .label = "Play " + short_name(card),
                             .hint = fmt::format("{}.", fmt::join(notes_on(now, side, card), ". ")),
                             .clause = "I5"});
  }
  return prompt;
}

Prompt ChooseAction::prompt(const Situation& now, SideId side) {
  Prompt prompt;
  for (const GroupId unit : now.units_of(side)) {
    for (const Action action : enum_values<Action>) add_offer(now, unit, action, prompt.offers);
  }
  prompt.text = sentence_for(now, prompt.offers);
  if (may_end(now)) {
    prompt.offers.push_back({.verb = verb::end,
                             .label = now.activation().unit ? "Finish" : "Pass this card",
                             .hint = "Go on to the next card. Actions not spent are lost.",
                             .clause = "I24",
                             .main = true});
  }
  return prompt;
}

Prompt DefensiveFire::prompt(const Situation& now, SideId /*side*/) const {
  Prompt prompt{.text = capitalised(fmt::format("{} are charging {}, who may fire first, for 1 fatigue.",
                                                now.name(charger), now.name(unit)))};
  for (const Action action : {Action::shoot, Action::shoot_half}) {
    if (!is_worth_offering(now, unit, action) || !volley_at(now, unit, charger, firing_of(action))) continue;
    Offer& offer = prompt.offers.emplace_back(offer_of(action));
    offer.clause = "I10";
    offer.menu.clear();
    offer.main = action == Action::shoot;
    offer.warning = risk_of_strain(now, unit, now.is_wading(unit));
  }
  prompt.offers.push_back({.verb = verb::hold, .label = "Hold fire", .hint = "Let them come.", .clause = "I10"});
  return prompt;
}

}  // namespace grapeshot::treasure
