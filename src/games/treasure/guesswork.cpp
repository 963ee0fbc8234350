#include "games/treasure/guesswork.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace grapeshot::treasure {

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
