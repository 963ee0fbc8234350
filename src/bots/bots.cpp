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

/// An offer guarantees only that an order with all its figures is legal, so a smaller group has to be checked.
Order with_fewer_figures(const Game& game, Order order, SeededDice& dice) {
  Order fewer = order;
  fewer.figures.clear();
  for (const FigureId figure : order.figures) {
    if (heads(dice)) fewer.figures.push_back(figure);
  }
  if (fewer.figures.empty() || game.preview(fewer).refusal) return order;
  return fewer;
}

/// Any one of the offer's figures may give the order, but not always against the target that was picked.
Order with_one_figure(const Game& game, Order order, const Offer& offer, SeededDice& dice) {
  order.figures = {any_of(offer.figures, dice)};
  const auto is_accepted = [&] { return !game.preview(order).refusal; };
  for (FigureIds targets = offer.targets; !targets.empty(); std::erase(targets, *order.target)) {
    order.target = any_of(targets, dice);
    if (is_accepted()) break;
  }
  for (VesselIds targets = offer.target_vessels; !targets.empty(); std::erase(targets, *order.target_vessel)) {
    order.target_vessel = any_of(targets, dice);
    if (is_accepted()) break;
  }
  return order;
}

}  // namespace

Order random_order(const Game& game, SideId side, SeededDice& dice, const Layout& table) {
  const Prompt prompt = game.prompt(side).value_or(Prompt{});
  if (prompt.offers.empty()) return {.side = side};
  const Offer& offer = any_offer(prompt, dice);
  Order order{.prompt = prompt.id, .side = side, .verb = offer.verb, .choice = offer.choice, .figures = offer.figures};
  order.vessel = offer.vessel;
  if (offer.aim == Aim::ground) order.to = Point{up_to(table.width, dice), up_to(table.depth, dice)};
  if (offer.singly) return with_one_figure(game, std::move(order), offer, dice);
  if (offer.aim == Aim::vessel) order.target_vessel = any_of(offer.target_vessels, dice);
  if (offer.aim == Aim::figure) order.target = any_of(offer.targets, dice);
  if (order.figures.size() < 2 || heads(dice)) return order;
  return with_fewer_figures(game, std::move(order), dice);
}

}  // namespace grapeshot
