#include <fmt/format.h>

#include "base/text.hpp"
#include "games/muskets/measure/bars.hpp"
#include "games/muskets/steps/steps.hpp"

namespace grapeshot::muskets {
namespace {

void add_unless_empty(Offer offer, std::vector<Offer>& offers) {
  offer.singly = true;
  if (!offer.figures.empty()) offers.push_back(std::move(offer));
}

void offer_moves(const Situation& now, std::vector<Offer>& offers) {
  add_unless_empty(
      {.verb = verb::move,
       .label = "Move",
       .hint = "One figure moves, or lands. Enemies in range may react, and a double ends your turn.",
       .clause = "M3",
       .aim = Aim::ground,
       .figures = those(able(now, bar_to_moving), [&](FigureId id) { return !now[id].condition.suppressed; })},
      offers);
  add_unless_empty({.verb = verb::move,
                    .choice = std::string{ChooseAction::retreat},
                    .label = "Retreat",
                    .hint = "A suppressed figure moves away from the enemy: straight back, if you point nearer.",
                    .clause = "M14",
                    .aim = Aim::ground,
                    .figures = able(now, bar_to_retreating)},
                   offers);
}

void offer_attacks(const Situation& now, std::vector<Offer>& offers) {
  Offer offer{.verb = verb::attack,
              .label = "Attack",
              .hint = "One figure attacks, and each friend who joins in adds to the throw. Only he draws reactions.",
              .clause = "M6",
              .aim = Aim::figure};
  const FigureIds enemies = now.of_side(other_than(now.active()));
  for (const FigureId id : able(now, bar_to_attacking)) {
    for (const FigureId enemy : enemies) {
      if (among(offer.figures, id) && among(offer.targets, enemy)) continue;
      if (!bears_on(now, {id, now[id].base()}, now[enemy].base()) || !aim(now, id, enemy)) continue;
      if (!among(offer.figures, id)) offer.figures.push_back(id);
      if (!among(offer.targets, enemy)) offer.targets.push_back(enemy);
    }
  }
  add_unless_empty(std::move(offer), offers);
}

void offer_boats(const Situation& now, std::vector<Offer>& offers) {
  Offer board{.verb = verb::board,
              .label = "Board",
              .hint = "One figure walks to a boat and takes a place in it.",
              .clause = "M19",
              .aim = Aim::vessel};
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    const VesselId boat{i};
    if (can_row(now, boat)) {
      offers.push_back({.verb = verb::sail,
                        .label = "Row " + now.name(boat),
                        .hint = "The boat moves as one action. Each enemy in range may react once.",
                        .clause = "M3",
                        .aim = Aim::ground,
                        .vessel = boat});
    }
    for (const FigureId id : able(now, bar_to_boarding)) {
      const auto trip = boarding(now, id, boat);
      if (!trip || (now[id].condition.suppressed && !is_retreat(now, *trip))) continue;
      if (!among(board.figures, id)) board.figures.push_back(id);
      if (!among(board.target_vessels, boat)) board.target_vessels.push_back(boat);
    }
  }
  add_unless_empty(std::move(board), offers);
}

std::string sentence_for(const std::vector<Offer>& offers) {
  std::vector<std::string> ways;
  for (const auto& [verb, words] : {std::pair{verb::move, "move a figure"}, std::pair{verb::sail, "row a boat"},
                                    std::pair{verb::attack, "attack an enemy"}, std::pair{verb::rally, "rally"}}) {
    if (std::ranges::count(offers, verb, &Offer::verb) > 0) ways.emplace_back(words);
  }
  ways.emplace_back("or pass");
  return capitalised(fmt::format("{}. Any double ends your turn.", fmt::join(ways, ", ")));
}

/// The ground that a figure has in range and in unbroken sight.
Points field_of_fire(const Situation& now, FigureId id) {
  return now.terrain().field_of_view(now[id].base(), reach_of(now.book(), now[id].weapon));
}

std::vector<Reach> reach_on_foot(const Situation& now, FigureId id) {
  if (now[id].berth) return {};
  const Crowd crowd = now.crowd();
  Mover mover = mover_of(now, id);
  std::vector<Reach> reaches{{"Move", reach_of(crowd, {&mover, 1})}};
  if (is_fast(now.tables(), mover.allowance)) {
    mover.allowance = now.tables().near();
    reaches.push_back({"Without moving fast", reach_of(crowd, {&mover, 1})});
  }
  return reaches;
}

}  // namespace

Prompt ChooseAction::prompt(const Situation& now, SideId /*side*/) {
  Prompt prompt;
  offer_moves(now, prompt.offers);
  offer_attacks(now, prompt.offers);
  offer_boats(now, prompt.offers);
  add_unless_empty({.verb = verb::rally,
                    .label = "Rally",
                    .hint = "A suppressed figure near a leader may rally, stay down, or give up the fight.",
                    .clause = "M15",
                    .figures = able(now, bar_to_rallying)},
                   prompt.offers);
  prompt.text = sentence_for(prompt.offers);
  prompt.offers.push_back(
      {.verb = verb::end, .label = "Pass", .hint = "Give the turn to the other side.", .clause = "M1", .main = true});
  return prompt;
}

std::vector<Reach> ChooseAction::reach(const Situation& now, const Order& order) {
  if (order.verb == verb::sail) {
    if (!order.vessel || order.vessel->index() >= now.state.boats.size() || !can_row(now, *order.vessel)) return {};
    return {{"Row", reach_by_water(now, *order.vessel)}};
  }
  const bool attacks = order.verb == verb::attack;
  if (!attacks && order.verb != verb::move && order.verb != verb::board) return {};
  const auto figures = able_among(now, order.figures, attacks ? bar_to_attacking : bar_to_moving);
  if (!figures) return {};
  if (!attacks) return reach_on_foot(now, figures->front());
  return {{"In range and sight", {field_of_fire(now, figures->front())}, true}};
}

Prompt Reaction::prompt(const Situation& now, SideId /*side*/) const {
  return {.text = fmt::format("{} has {} in range, and may react.", now.name(aimed.attacker), now.name(aimed.target)),
          .offers = {{.verb = verb::attack,
                      .label = "React",
                      .hint = "Attack without supporters. A double wins you the turn.",
                      .clause = "M4",
                      .main = true},
                     {.verb = verb::hold, .label = "Hold", .hint = "Let him be.", .clause = "M4"}}};
}

}  // namespace grapeshot::muskets
