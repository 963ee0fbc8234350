#include "conformance/orders.hpp"

#include <algorithm>
#include <limits>
#include "support/words.hpp"

namespace grapeshot::conformance {
namespace {

constexpr std::size_t targets_tried = 3;
constexpr Length farthest = Length::from_thou(std::numeric_limits<std::int32_t>::max());

/// Anywhere, on top of a figure, and in a corner.
Points places_to_try(const Walk& walk, const Scene& scene, SeededDice& dice) {
  const Layout& table = walk.scenario().board().table;
  const Points corners{{}, {table.width, 0_in}, {0_in, table.depth}, {table.width, table.depth}};
  return {any_place(table, dice), pick(scene.figures, dice).at, pick(corners, dice)};
}

template <class Ids>
Ids targets_to_try(Ids targets, SeededDice& dice) {
  while (targets.size() > targets_tried) std::erase(targets, pick(targets, dice));
  return targets;
}

/// The order at each of the offer's targets that its one figure can take.
std::vector<Order> aimed_singly(const Game& game, const Offer& offer, const Order& order) {
  std::vector<Order> orders;
  for (const FigureId target : offer.targets) orders.emplace_back(order).target = target;
  for (const VesselId target : offer.target_vessels) orders.emplace_back(order).target_vessel = target;
  std::erase_if(orders, [&](const Order& aimed) { return game.preview(aimed).refusal.has_value(); });
  return orders;
}

bool has_targets(const Offer& offer) { return offer.aim == Aim::figure || offer.aim == Aim::vessel; }

/// Each offer once, at one of the things that it may aim at.
void for_each_offer(const Walk& walk, SeededDice& dice, const std::function<void(const Offer&, const Order&)>& use) {
  for (const Prompt& prompt : prompts_of(walk.game())) {
    for (const Offer& offer : prompt.offers) {
      Order order = order_for(prompt, offer);
      if (offer.aim == Aim::ground) order.to = any_place(walk.scenario().board().table, dice);
      if (offer.aim == Aim::figure) order.target = pick(offer.targets, dice);
      if (offer.aim == Aim::vessel) order.target_vessel = pick(offer.target_vessels, dice);
      if (offer.singly) order.figures = {pick(offer.figures, dice)};
      if (offer.singly && has_targets(offer)) {
        // If it can take none, the order stands as it is, and its refusal fails the test.
        if (const auto aimed = aimed_singly(walk.game(), offer, order); !aimed.empty()) order = pick(aimed, dice);
      }
      use(offer, order);
    }
  }
}

FigureIds figures_where(const Scene& scene, const std::function<bool(const FigureLook&)>& wanted) {
  FigureIds figures;
  for (const FigureLook& figure : scene.figures) {
    if (wanted(figure)) figures.push_back(figure.id);
  }
  return figures;
}

bool obeys(const FigureLook& figure, SideId side) { return figure.commander.value_or(figure.side) == side; }

void add_misaddressed(const Game& game, const Order& sound, std::vector<Order>& orders) {
  orders.emplace_back(sound).prompt = sound.prompt - 1;
  orders.emplace_back(sound).prompt = sound.prompt + 1;
  orders.emplace_back(sound).side = SideId{no_such_id};
  for (std::size_t side = 0; side <= game.seats().size(); ++side) {
    if (!game.prompt(SideId{side})) orders.emplace_back(sound).side = SideId{side};
  }
  const Prompt prompt = game.prompt(sound.side).value();
  for (const Verb verb : verbs::all) {
    if (std::ranges::count(prompt.offers, verb, &Offer::verb) == 0) orders.emplace_back(sound).verb = verb;
  }
}

void add_wrong_vessels(const Scene& scene, const Offer& offer, const Order& sound, std::vector<Order>& orders) {
  if (offer.aim == Aim::vessel) {
    orders.emplace_back(sound).target_vessel.reset();
    orders.emplace_back(sound).target_vessel = VesselId{no_such_id};
  }
  if (!offer.vessel) return;
  orders.emplace_back(sound).vessel = VesselId{no_such_id};
  // Figures may act from any deck that they stand on, but only its own side works a vessel.
  if (!offer.figures.empty()) return;
  for (const VesselLook& vessel : scene.vessels) {
    if (vessel.side && vessel.side != sound.side && vessel.id != offer.vessel)
      orders.emplace_back(sound).vessel = vessel.id;
  }
}

}  // namespace

Point any_place(const Layout& table, SeededDice& dice) {
  const auto up_to = [&](Length most) { return Length::from_thou(static_cast<int>(dice.below(most.thou() + 1))); };
  return {up_to(table.width), up_to(table.depth)};
}

Order order_for(const Prompt& prompt, const Offer& offer) {
  return {.prompt = prompt.id,
          .side = prompt.side,
          .verb = offer.verb,
          .choice = offer.choice,
          .figures = offer.figures,
          .vessel = offer.vessel};
}

std::vector<Order> offered_orders(const Walk& walk) {
  SeededDice dice = walk.spare_dice();
  const Scene scene = walk.game().scene();
  std::vector<Order> orders;
  for_each_offer(walk, dice, [&](const Offer& offer, const Order& order) {
    if (offer.aim == Aim::none || offer.singly) orders.push_back(order);
    if (offer.singly && has_targets(offer)) return;
    for (const VesselId target : targets_to_try(offer.target_vessels, dice)) {
      orders.emplace_back(order).target_vessel = target;
    }
    if (offer.asks_text) orders.emplace_back(order).text = "Follow me!";
    for (const FigureId target : targets_to_try(offer.targets, dice)) orders.emplace_back(order).target = target;
    if (offer.aim != Aim::ground) return;
    for (const Point place : places_to_try(walk, scene, dice)) orders.emplace_back(order).to = place;
  });
  return orders;
}

std::vector<Order> impossible_orders(const Walk& walk) {
  SeededDice dice = walk.spare_dice();
  const Scene scene = walk.game().scene();
  std::vector<Order> orders;
  for_each_offer(walk, dice, [&](const Offer& offer, const Order& sound) {
    add_misaddressed(walk.game(), sound, orders);
    add_wrong_vessels(scene, offer, sound, orders);
    if (!offer.choice.empty()) orders.emplace_back(sound).choice = "no such choice";
    if (!offer.figures.empty()) {
      orders.emplace_back(sound).figures = {FigureId{no_such_id}};
      const FigureIds others =
          figures_where(scene, [&](const FigureLook& figure) { return !obeys(figure, sound.side); });
      if (!others.empty()) orders.emplace_back(sound).figures = {pick(others, dice)};
    }
    if (offer.aim == Aim::ground) orders.emplace_back(sound).to.reset();
    if (offer.aim != Aim::figure) return;
    orders.emplace_back(sound).target.reset();
    orders.emplace_back(sound).target = FigureId{no_such_id};
    const FigureIds friends = figures_where(scene, [&](const FigureLook& figure) {
      return figure.side == sound.side && obeys(figure, sound.side) &&
             std::ranges::count(offer.targets, figure.id) == 0;
    });
    if (!friends.empty()) orders.emplace_back(sound).target = pick(friends, dice);
  });
  return orders;
}

std::vector<Order> doubtful_orders(const Walk& walk) {
  SeededDice dice = walk.spare_dice();
  const Scene scene = walk.game().scene();
  const Points far_off{{farthest, farthest}, {-farthest, -farthest}, {-1_in, farthest}, {-0.001_in, 0_in}};
  std::vector<Order> orders;
  for_each_offer(walk, dice, [&](const Offer& offer, const Order& sound) {
    orders.emplace_back(sound).figures.emplace_back(no_such_id);
    orders.emplace_back(sound).figures.push_back(pick(scene.figures, dice).id);
    orders.emplace_back(sound).to = pick(far_off, dice);
    orders.emplace_back(sound).target = pick(scene.figures, dice).id;
    if (!scene.vessels.empty()) {
      orders.emplace_back(sound).vessel.reset();
      orders.emplace_back(sound).vessel = pick(scene.vessels, dice).id;
      orders.emplace_back(sound).target_vessel = pick(scene.vessels, dice).id;
    }
    if (offer.figures.empty()) return;
    const FigureId one = pick(offer.figures, dice);
    orders.emplace_back(sound).figures = {};
    orders.emplace_back(sound).figures = {one};
    orders.emplace_back(sound).figures = {one, one};
  });
  return orders;
}

}  // namespace grapeshot::conformance
