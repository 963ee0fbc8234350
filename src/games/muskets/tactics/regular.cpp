// The `regular` bot. It remembers nothing: each order is chosen from the position.
#include "games/muskets/measure/measure.hpp"
#include "games/muskets/steps/steps.hpp"
#include "games/muskets/tactics/outlook.hpp"

namespace grapeshot::muskets {
namespace {

/// A move that gains less is not worth the risk of a double.
constexpr int worthwhile = 40;
/// An attack that gains this much is made without looking for anything better.
constexpr int telling = 100;
constexpr int worth_of_rallying = 160;
/// A side that is not winning heeds risk less with every round, down to this percentage.
constexpr int least_caution = 30;

bool is_ahead(const Situation& now, const Census& census) {
  const Setup& setup = now.fixed.file;
  const auto sign = [&](SideId side) { return now.are_friends(side, now.active()) ? 1 : -1; };
  int lead = 0;
  for (std::size_t i = 0; i < setup.sides.size(); ++i)
    lead += sign(SideId{i}) * points_of(setup, now.state.progress, census, SideId{i});
  for (const Objective& objective : setup.objectives) {
    if (objective.each_round != true) continue;
    const auto holder = holder_of(setup, setup.area_named(*objective.area), census);
    if (!holder || !setup.paid_for(*holder, objective)) continue;
    lead += sign(*holder) * objective.points * (setup.rounds - now.state.progress.round + 1);
  }
  return lead > 0;
}

Choice best_rally(const Situation& now) {
  const FigureIds figures = able(now, why_not_rally);
  if (figures.empty()) return {};
  return {{.verb = verb::rally, .figures = {figures.front()}}, worth_of_rallying};
}

/// Given the best attack.
Choice best_action(const Outlook& outlook, const Choice& attack) {
  if (Choice rally = best_rally(outlook.now); rally.gain > attack.gain) return rally;
  const Choice move = next_move(outlook, std::max(attack.gain, worthwhile));
  return move.gain > 0 ? move : attack;
}

/// Whether there may be something to do that is better than any attack.
bool may_be_pressed(const Situation& now) {
  const Setup& setup = now.fixed.file;
  return !now.state.boats.empty() || !setup.things.empty() || setup.lineup.is_watched ||
         now.state.progress.round == setup.rounds;
}

Order next_order(const Situation& now) {
  Outlook outlook{now};
  Choice attack = outlook.best_attack();
  if (attack.gain >= telling && !may_be_pressed(now)) return std::move(attack.order);

  const Position position = now;
  outlook.errands = planning::errands_of(position, now.active(), now.abilities());
  if (auto arrival = next_dash(outlook, position, Need::to_arrive)) return std::move(*arrival);
  auto crossing = next_crossing(outlook);
  if (crossing &&
      (attack.gain < telling ||
       (crossing->verb == verb::move && planning::errand_for(outlook.errands, crossing->figures.front())->lead <= 0)))
    return std::move(*crossing);
  if (attack.gain >= telling && now.state.progress.round < now.fixed.file.rounds) return std::move(attack.order);
  if (auto dash = next_dash(outlook, position, Need::to_be_in_time)) return std::move(*dash);

  outlook.is_ahead = is_ahead(now, position.census);
  if (!outlook.is_ahead) outlook.caution -= (100 - least_caution) * now.state.progress.round / now.fixed.file.rounds;
  Choice choice = best_action(outlook, attack);
  if (choice.gain >= worthwhile) return std::move(choice.order);
  const auto is_exposed = [&](const Soldier& own) { return outlook.exposure_of(own).threat > 0; };
  if (outlook.is_ahead && std::ranges::any_of(outlook.friends, is_exposed)) return std::move(choice.order);

  // To sit still would be to lose, or to waste a quiet turn.
  if (!outlook.is_ahead) {
    outlook.caution /= 2;
    choice = best_action(outlook, outlook.best_attack());
    if (choice.gain > 0) return std::move(choice.order);
  }
  if (auto dash = next_dash(outlook, position, Need::to_get_on)) return std::move(*dash);
  return outlook.is_ahead ? choice.order : hunt(outlook).value_or(choice.order);
}

}  // namespace

/// A turn has about five actions for a whole team to share, and one figure could take them all.
planning::Abilities Situation::abilities() const {
  constexpr int usual_actions = 5;
  const auto stands_with_us = [&](const Figure& figure) {
    return figure.stands() && are_friends(figure.side, active());
  };
  const int sharing = std::clamp(static_cast<int>(std::ranges::count_if(state.figures, stands_with_us)), 2, 10);
  return {
      .pace = [this, sharing](FigureId id) { return mover_of(*this, id).allowance * usual_actions / sharing; },
      .speed = [this](VesselId /*id*/) { return tables().rowing() * 2; },
      .may_board = [this](FigureId id,
                          VesselId boat) { return !(*this)[id].mounted && seats_for(*this, (*this)[id].side, boat); },
      .dash_percent = 50 * sharing,
      .laden_percent = 100,
      .splits = true,
      .directive = directive};
}

Order ChooseAction::regular(const Situation& now, SideId side) { return acting_as(now, side, next_order); }

}  // namespace grapeshot::muskets
