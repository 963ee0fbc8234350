#include "bots/bots.hpp"

#include <algorithm>

namespace grapeshot {
namespace {

template <class Item>
const Item& any_of(const std::vector<Item>& items, SeededDice& dice) {
  return items[dice.below(items.size())];
}

bool heads(SeededDice& dice) { return dice.below(2) == 0; }

Length up_to(Length most, SeededDice& dice) {
  return Length::from_thou(static_cast<std::int64_t>(dice.below(static_cast<std::size_t>(most.thou()) + 1)));
}

const Offer& any_offer(const Prompt& prompt, SeededDice& dice) {
  std::vector<Verb> verbs;
  for (const Offer& offer : prompt.offers) {
    if (std::ranges::find(verbs, offer.verb) == verbs.end()) verbs.push_back(offer.verb);
  }
  const Verb verb = any_of(verbs, dice);
  std::vector<const Offer*> choices;
  for (const Offer& offer : prompt.offers) {
    if (offer.verb == verb) choices.push_back(&offer);
  }
  return *any_of(choices, dice);
}

/// An offer promises only that all its figures together are accepted, so fewer must be tried first.
Order with_fewer_figures(const Game& game, Order order, SeededDice& dice) {
  Order fewer = order;
  fewer.figures.clear();
  for (const FigureId figure : order.figures) {
    if (heads(dice)) fewer.figures.push_back(figure);
  }
  if (fewer.figures.empty() || game.preview(fewer).refusal) return order;
  return fewer;
}

}  // namespace

Order random_order(const Game& game, SideId side, SeededDice& dice, const Layout& table) {
  const Prompt prompt = game.prompt(side).value_or(Prompt{});
  if (prompt.offers.empty()) return {.side = side};
  const Offer& offer = any_offer(prompt, dice);
  Order order{.prompt = prompt.id, .side = side, .verb = offer.verb, .choice = offer.choice, .figures = offer.figures};
  if (offer.aim == Aim::ground) order.to = Point{up_to(table.width, dice), up_to(table.depth, dice)};
  if (offer.aim == Aim::figure) order.target = any_of(offer.targets, dice);
  if (order.figures.size() < 2 || heads(dice)) return order;
  return with_fewer_figures(game, std::move(order), dice);
}

}  // namespace grapeshot
