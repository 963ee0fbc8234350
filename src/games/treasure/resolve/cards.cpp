#include "games/treasure/resolve/cards.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace grapeshot::treasure {
namespace {

constexpr std::array<std::string_view, ranks> rank_names{"ace", "2", "3",  "4",    "5",     "6",   "7",
                                                         "8",   "9", "10", "jack", "queen", "king"};
constexpr EnumMap<Suit, std::string_view> pips{{"♠", "♥", "♦", "♣"}};

/// `Q`
std::string rank_of(Card card) {
  const std::string_view name = rank_names.at(card.rank - 1);
  return capitalised(std::string{name.size() > 2 ? name.substr(0, 1) : name});
}

}  // namespace

Card Deck::deal(std::optional<SideId> to, Dice& dice) {
  const std::size_t place = dice.draw({"card", to, left_});
  left_.at(place) = 0;
  return {enum_values<Suit>.at(place / ranks), static_cast<int>(place % ranks) + 1};
}

int actions_on(const Tables& tables, Card card, Troops troops, int fatigue) {
  if (fatigue >= shaken_at) return 1;
  const int actions = tables.actions[tables.profiles[troops].experience][card.suit];
  return fatigue >= tired_at ? std::max(1, actions - 1) : actions;
}

std::string short_name(Card card) { return rank_of(card).append(pips[card.suit]); }

std::string long_name(Card card) { return fmt::format("{} of {}", rank_names.at(card.rank - 1), name_of(card.suit)); }

CardFace face_of(Card card, std::optional<SideId> side) {
  return {capitalised(long_name(card)), side, card.suit, rank_of(card)};
}

}  // namespace grapeshot::treasure
