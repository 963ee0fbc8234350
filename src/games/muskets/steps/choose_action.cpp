#include <fmt/format.h>

#include "base/text.hpp"
#include "games/muskets/steps/steps.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::muskets {
namespace {

std::string sentence_for(const std::vector<Offer>& offers) {
  std::vector<std::string> ways;
  for (const auto& [verb, words] : {std::pair{verb::move, "move a figure"}, std::pair{verb::sail, "row a boat"},
                                    std::pair{verb::attack, "attack an enemy"}, std::pair{verb::rally, "rally"}}) {
    if (std::ranges::count(offers, verb, &Offer::verb) > 0) ways.emplace_back(words);
  }
  ways.emplace_back("or pass");
  return capitalised(fmt::format("{}. Any double ends your turn.", fmt::join(ways, ", ")));
}

Prompt prompt_for(const Situation& now) {
  Prompt prompt;
  Move::offer(now, prompt.offers);
  Strike::offer(now, prompt.offers);
  Row::offer(now, prompt.offers);
  Rally::offer(now, prompt.offers);
  prompt.text = sentence_for(prompt.offers);
  prompt.offers.push_back({.verb = verb::end,
                           .label = "Pass",
                           .hint = yet_to_pass(now).size() > 1
                                       ? "Do no more in this turn. It ends when all of your team have passed."
                                       : "Give the turn to the other side.",
                           .clause = "M1",
                           .main = true});
  return prompt;
}

std::optional<Order> only_answer_for(const Situation& now) {
  const auto can_walk = [&](const Figure& figure) {
    return figure.side == now.active() && figure.stands() && !figure.condition.wounded &&
           !figure.condition.suppressed && !figure.berth;
  };
  if (std::ranges::any_of(now.state.figures, can_walk) || prompt_for(now).offers.size() > 1) {
    return std::nullopt;
  }
  return Order{.verb = verb::end};
}

Result<ChooseAction::Action> plan_for(const Situation& now, const Order& order) {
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

std::vector<Reach> reach_for(const Situation& now, const Order& order) {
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

}  // namespace

void offer_to_each(Offer offer, Offers& offers) {
  offer.singly = true;
  if (!offer.figures.empty()) offers.push_back(std::move(offer));
}

FigureId ask_figure(Form& form, const Situation& now, const char* name, std::string label, const FigureIds& figures) {
  return form.one_of<FigureId>(name, std::move(label), picks_of(scene_of(now), figures));
}

Sheet<Play> ChooseAction::sheet(const Situation& now) {
  Sheet<Play> sheet{now.active(), "Act with one figure at a time, until somebody throws a double."};
  Strike::offer(now, sheet);
  Move::offer(now, sheet);
  Row::offer(now, sheet);
  Rally::offer(now, sheet);
  const auto picks = [now](const FigureIds& ids) { return picks_of(scene_of(now), ids); };
  add_thing_actions(sheet, now, now.active(), unwounded(now), picks, CheckEnding{});
  for (const SideId mate : now.team_mates(now.active())) {
    if (mate == now.active() || now.of_side(mate).empty()) continue;
    sheet.add_button({.verb = verb::hold,
                      .choice = std::to_string(mate.index()),
                      .label = "Act with " + now.name(mate),
                      .clause = "T23"},
                     [mate](Play& play) {
                       play.live.turn = mate;
                       play.then(ChooseAction{});
                     });
  }
  sheet.add_button({.verb = verb::end, .label = "Pass the turn", .clause = "M1", .main = true}, [](Play& play) {
    play.live.passed = play.team_mates(play.active());
    answer(play, {play.active(), Pass{}});
  });
  return sheet;
}

SideIds yet_to_pass(const Situation& now) {
  if (now.fixed.file.sides.size() == 2) return now.state.passed.empty() ? SideIds{now.active()} : SideIds{};
  return those(now.team_mates(now.active()),
               [&](SideId side) { return !among(now.state.passed, side) && !now.of_side(side).empty(); });
}

SideIds ChooseAction::asks(const Situation& now) {
  SideIds sides = yet_to_pass(now);
  if (sides.size() < 2) return sides.empty() ? SideIds{now.active()} : sides;
  // Bots answer at once, so they take it in turns, and leave a person his share of the actions.
  const auto first = static_cast<std::size_t>(now.state.actions + now.state.progress.round - 1) % sides.size();
  std::ranges::rotate(sides, sides.begin() + static_cast<std::ptrdiff_t>(first));
  const auto is_person = [&](SideId side) { return now.seats[side.index()].person; };
  if (std::ranges::none_of(sides, is_person)) return sides;
  return those(sides, [&, next = sides.front()](SideId side) { return side == next || is_person(side); });
}

Prompt ChooseAction::prompt(const Situation& now, SideId side) { return acting_as(now, side, prompt_for); }

std::optional<Order> ChooseAction::only_answer(const Situation& now) {
  return acting_as(now, asks(now).front(), only_answer_for);
}

Result<ChooseAction::Plan> ChooseAction::plan(const Situation& now, const Order& order) {
  return acting_as(now, order.side, [&](const Situation& then) { return plan_for(then, order); })
      .map([&](Action action) { return Plan{order.side, std::move(action)}; });
}

void ChooseAction::answer(Play& play, Plan plan) {
  play.live.turn = plan.side;
  const bool passes = std::holds_alternative<Pass>(plan.action);
  std::visit([&](auto& action) { play.then(std::move(action)); }, plan.action);
  if (!passes) play.then(EndAction{});
}

Preview ChooseAction::preview(const Situation& now, const Plan& plan) {
  return acting_as(now, plan.side, [&](const Situation& then) {
    return std::visit([&](const auto& action) { return action.forecast(then); }, plan.action);
  });
}

std::vector<Reach> ChooseAction::reach(const Situation& now, const Order& order) {
  return acting_as(now, order.side, [&](const Situation& then) { return reach_for(then, order); });
}

FigureIds ChooseAction::free_to_move(const Situation& now, SideId side) {
  return those(now.of_side(side),
               [&](FigureId id) { return !now[id].condition.wounded && !now[id].condition.suppressed; });
}

Preview ChooseAction::preview_stunt(const Situation& now, FigureId id) {
  Preview preview;
  now.measure().move([&] { add_arrival(now, {id}, preview); });
  return preview;
}

// M2, M4: it is an action like any other.
void ChooseAction::try_stunt(Play& play, const TryStunt& attempt) {
  play.live.turn = play[attempt.figure].side;
  play.then(attempt);
  play.then(EndStunt{attempt.figure});
  play.then(EndAction{});
}

void EndStunt::run(Play& play) const {
  const Faces faces = throw_for_turn(play);
  play.journal.add(ThrownForTurn{play.active(), faces, play.state.doubled});
  if (play[figure].stands()) arrive(play, {figure});
}

std::vector<SightLine> ChooseAction::explain(const Situation& now, const Order& order) {
  if (!order.target || order.figures.empty() || !now.check_exist({*order.target, order.figures.front()})) return {};
  if (!now[order.figures.front()].stands() || !now[*order.target].stands()) return {};
  return {now.sight_line(order.figures.front(), *order.target)};
}

}  // namespace grapeshot::muskets
