#include <fmt/format.h>

#include "games/treasure/events.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/steps.hpp"

namespace grapeshot::treasure {

void Deal::run(Play& play) {
  Deck deck;
  for (std::size_t i = 0; i < play.state.hands.size(); ++i) {
    const SideId side{i};
    Hand& hand = play.live.hands[i];
    hand = {.count = static_cast<int>(play.units_of(side).size())};
    while (std::ssize(hand.cards) < hand.count) hand.cards.push_back(deck.deal(play.roller(side), play.dice));
    std::ranges::sort(hand.cards, goes_before);
    if (side == play.locals() || hand.cards.empty()) continue;
    Dealt dealt{side, side};
    for (const Card card : hand.cards) dealt.cards.push_back(short_name(card));
    play.journal.add(dealt);
  }
  play.then(NextCard{});
}

SideIds ChooseCard::asks(const Situation& now) {
  SideIds sides;
  for (std::size_t side = 0; side < now.locals().index(); ++side) {
    if (now.state.hands[side].count > 1 && !now.state.hands[side].has_chosen) sides.emplace_back(side);
  }
  return sides;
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

Result<ShownCard> ChooseCard::plan(const Situation& now, const Order& order) {
  if (order.verb != verb::play) return refuse("Choose a card to play first.", "I5");
  for (const Card card : now.state.hands[order.side.index()].cards) {
    if (order.choice == long_name(card)) return ShownCard{order.side, card};
  }
  return refuse("You do not hold that card.", "I4");
}

void ChooseCard::answer(Play& play, const ShownCard& chosen) {
  Hand& hand = play.live.hands[chosen.side.index()];
  hand.has_chosen = true;
  hand.chosen = chosen.card;
  play.then(ChooseCard{});
}

Preview ChooseCard::preview(const Situation& now, const ShownCard& chosen) {
  return {.summary = "Play the " + long_name(chosen.card), .notes = notes_on(now, chosen.side, chosen.card)};
}

void ShowCards::run(Play& play) {
  std::vector<ShownCard>& shown = play.live.shown;
  for (std::size_t side = 0; side < play.state.hands.size(); ++side) {
    Hand& hand = play.live.hands[side];
    // A seat's view, played on to see what an order reveals, lacks the other hands.
    if (!hand.cards.empty()) {
      shown.push_back({SideId{side}, hand.chosen.value_or(hand.cards.front())});
      std::erase(hand.cards, shown.back().card);
    }
    hand = {.count = std::max(0, hand.count - 1), .cards = std::move(hand.cards)};
  }
  std::ranges::stable_sort(shown, goes_before, &ShownCard::card);
  CardsShown event;
  for (const auto& [side, card] : shown) event.cards.push_back(fmt::format("{} {}", short_name(card), play.name(side)));
  play.journal.add(event);
}

void guess_hands(State& view, Dice& dice) {
  std::vector<Card> in_sight;
  for (const Hand& hand : view.hands) in_sight.insert(in_sight.end(), hand.cards.begin(), hand.cards.end());
  for (const ShownCard& shown : view.shown) in_sight.push_back(shown.card);
  if (view.activation) in_sight.push_back(view.activation->card);

  Deck deck;
  for (Hand& hand : view.hands) {
    if (!hand.cards.empty() || hand.count == 0) continue;
    while (std::ssize(hand.cards) < hand.count) {
      const Card card = deck.deal({}, dice);
      if (!among(in_sight, card)) hand.cards.push_back(card);
    }
    if (hand.has_chosen) hand.chosen = hand.cards.front();
    std::ranges::sort(hand.cards, goes_before);
  }
}

}  // namespace grapeshot::treasure
