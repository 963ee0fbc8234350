#pragma once

#include "games/treasure/tables.hpp"

namespace grapeshot::treasure {

constexpr int ranks = 13;

struct Card {
  Suit suit = Suit::spades;
  int rank = 1;  ///< The ace is 1.

  bool operator==(const Card&) const = default;
};
GRAPESHOT_FIELDS(Card, suit, rank)

/// I4: what is left of the 52 cards in this round.
class Deck {
 public:
  Deck() { left_.fill(1); }

  Card deal(std::optional<SideId> to, Dice& dice);

 private:
  std::array<int, enum_values<Suit>.size() * ranks> left_{};
};

/// I5
constexpr bool goes_before(Card a, Card b) { return a.suit != b.suit ? a.suit < b.suit : a.rank > b.rank; }

/// I6, I12
int actions_on(const Tables& tables, Card card, Troops troops, int fatigue);

/// `Q♥`
std::string short_name(Card card);
/// `queen of hearts`
std::string long_name(Card card);
CardFace face_of(Card card, std::optional<SideId> side);

}  // namespace grapeshot::treasure
