// The `regular` bot. It remembers nothing: each order is chosen from the position.
#include "games/muskets/measure/measure.hpp"
#include "games/muskets/steps/steps.hpp"
#include "games/muskets/tactics/outlook.hpp"

namespace grapeshot::muskets {
namespace {

/// A move that gains less is not worth the risk of a double.
constexpr int worthwhile = 40;
/// An attack that gains this much is made without looking for anything better.
constexpr int telling = 170;
constexpr int worth_of_rallying = 160;
/// A side that is not winning heeds risk less with every round, down to this percentage.
constexpr int least_caution = 30;

bool is_ahead(const Situation& now) {
  const Setup& setup = now.fixed.file;
  const Census census = census_of(now);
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

Order next_order(const Situation& now) {
  Outlook outlook{now};
  Choice attack = outlook.best_attack();
  if (auto landing = next_landing(outlook)) return std::move(*landing);
  if (auto arrival = run_errand(outlook, true)) return std::move(*arrival);
  if (attack.gain >= telling) return std::move(attack.order);

  const int rounds = now.fixed.file.rounds;
  outlook.is_ahead = is_ahead(now);
  if (!outlook.is_ahead) outlook.caution -= (100 - least_caution) * now.state.progress.round / rounds;
  Choice choice = best_action(outlook, attack);
  if (choice.gain >= worthwhile) return std::move(choice.order);
  if (auto dash = run_errand(outlook, false)) return std::move(*dash);
  if (outlook.is_ahead) return std::move(choice.order);

  // To sit still would be to lose.
  outlook.caution /= 2;
  choice = best_action(outlook, outlook.best_attack());
  return choice.gain > 0 ? choice.order : hunt(outlook).value_or(choice.order);
}

}  // namespace

Order ChooseAction::regular(const Situation& now, SideId side) { return acting_as(now, side, next_order); }

}  // namespace grapeshot::muskets
