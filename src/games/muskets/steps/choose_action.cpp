#include <fmt/format.h>

#include "base/text.hpp"
#include "games/muskets/steps/steps.hpp"
#include "rules/real_table.hpp"

namespace grapeshot::muskets {
namespace {

using Plan = ChooseAction::Plan;

std::string sentence_for(const std::vector<Offer>& offers) {
  std::vector<std::string> ways;
  for (const auto& [verb, words] : {std::pair{verb::move, "move a figure"}, std::pair{verb::sail, "row a boat"},
                                    std::pair{verb::attack, "attack an enemy"}, std::pair{verb::rally, "rally"}}) {
    if (std::ranges::count(offers, verb, &Offer::verb) > 0) ways.emplace_back(words);
  }
  ways.emplace_back("or pass");
  return capitalised(fmt::format("{}. Any double ends your turn.", fmt::join(ways, ", ")));
}

}  // namespace

void offer_to_each(Offer offer, Offers& offers) {
  offer.singly = true;
  if (!offer.figures.empty()) offers.push_back(std::move(offer));
}

FigureId ask_figure(Form& form, const Situation& now, const char* name, std::string label, const FigureIds& figures) {
  return form.one_of<FigureId>(name, std::move(label), picks_of(scene_of(now), figures));
}

Prompt ChooseAction::prompt(const Situation& now, SideId /*side*/) {
  Prompt prompt;
  Move::offer(now, prompt.offers);
  Strike::offer(now, prompt.offers);
  Row::offer(now, prompt.offers);
  Rally::offer(now, prompt.offers);
  prompt.text = sentence_for(prompt.offers);
  prompt.offers.push_back(
      {.verb = verb::end, .label = "Pass", .hint = "Give the turn to the other side.", .clause = "M1", .main = true});
  return prompt;
}

Sheet<Play> ChooseAction::sheet(const Situation& now) {
  Sheet<Play> sheet{now.active(), "Act with one figure at a time, until somebody throws a double."};
  Strike::offer(now, sheet);
  Move::offer(now, sheet);
  Row::offer(now, sheet);
  Rally::offer(now, sheet);
  const auto picks = [now](const FigureIds& ids) { return picks_of(scene_of(now), ids); };
  add_thing_actions(sheet, now, now.active(), unwounded(now), picks, CheckEnding{});
  sheet.add_button({.verb = verb::end, .label = "Pass the turn", .clause = "M1", .main = true},
                   [](Play& play) { answer(play, Pass{}); });
  return sheet;
}

std::optional<Order> ChooseAction::only_answer(const Situation& now) {
  const auto can_walk = [&](const Figure& figure) {
    return figure.side == now.active() && figure.stands() && !figure.condition.wounded &&
           !figure.condition.suppressed && !figure.berth;
  };
  if (std::ranges::any_of(now.state.figures, can_walk) || prompt(now, now.active()).offers.size() > 1) {
    return std::nullopt;
  }
  return Order{.verb = verb::end};
}

Result<Plan> ChooseAction::plan(const Situation& now, const Order& order) {
  switch (order.verb) {
    case verb::move:
      return Move::plan(now, order);
    case verb::sail:
      return Row::plan(now, order);
    case verb::board:
      return Row::plan_boarding(now, order);
    case verb::attack:
      return Strike::plan(now, order);
    case verb::rally:
      return able_among(now, order.figures, why_not_rally).map([](const FigureIds& ids) { return Rally{ids.front()}; });
    case verb::end:
      return Pass{};
    default:
      return refuse("In its turn a side moves, attacks or rallies with one figure, or passes.", "M1");
  }
}

void ChooseAction::answer(Play& play, Plan plan) {
  const bool passes = std::holds_alternative<Pass>(plan);
  std::visit([&](auto& action) { play.then(std::move(action)); }, plan);
  if (!passes) play.then(EndAction{});
}

Preview ChooseAction::preview(const Situation& now, const Plan& plan) {
  return std::visit([&](const auto& action) { return action.forecast(now); }, plan);
}

std::vector<SightLine> ChooseAction::explain(const Situation& now, const Order& order) {
  if (!order.target || order.figures.empty() || !now.check_exist({*order.target, order.figures.front()})) return {};
  if (!now[order.figures.front()].stands() || !now[*order.target].stands()) return {};
  return {now.sight_line(order.figures.front(), *order.target)};
}

std::vector<Reach> ChooseAction::reach(const Situation& now, const Order& order) {
  if (order.verb == verb::move || order.verb == verb::board) return Move::reach_of(now, order);
  if (order.verb == verb::sail && order.vessel && can_row(now, *order.vessel)) {
    return {{"Row", reach_by_water(*now.fixed.waters, now[*order.vessel].hull, now.tables().rowing())}};
  }
  const auto figures = able_among(now, order.figures, why_not_attack);
  if (order.verb != verb::attack || !figures) return {};
  const Figure& attacker = now[figures->front()];
  return {{"In range and sight", field_of_fire(now.terrain(), attacker.base(), reach_of(now.rules(), attacker.weapon)),
           true}};
}

}  // namespace grapeshot::muskets
