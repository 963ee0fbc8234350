#include "bots/planning/stunts.hpp"

#include <algorithm>

#include "bots/planning/errands.hpp"
#include "bots/planning/worth.hpp"
#include "scenario/steps.hpp"
#include "scenario/stunts.hpp"

namespace grapeshot::planning {
namespace {

/// A figure that has nothing to shoot at will stop for this.
constexpr int worth_of_a_bonus = one_point / 4;
constexpr Length out_of_the_fight = 8_in;
/// A leap that is no longer is no better than a move.
constexpr Length usual_move = 6_in;

std::optional<FigureId> nearest_enemy(const Position& now, FigureId id) {
  const CountedFigure& figure = now.census[id];
  const FigureIds enemies = now.census.those_that(
      [&](const CountedFigure& other) { return other.holds && !now.are_friends(other.side, figure.side); });
  if (enemies.empty()) return std::nullopt;
  return std::ranges::min(
      enemies, {}, [&](FigureId it) { return squared_distance(now.census[it].base.centre, figure.base.centre); });
}

/// Toward its errand, if that is far. Otherwise it boards an enemy, or joins a fight that its friends are in.
std::optional<Point> goal_for_a_leap(const Position& now, FigureId id, Length length) {
  const CountedFigure& figure = now.census[id];
  if (length > usual_move && has_errands(now.setup)) {
    const std::vector<Errand> errands = errands_of(now, figure.side, {.hunts = false});
    const Errand* errand = errand_for(errands, id);
    if (errand != nullptr && !errand->arrived && distance(figure.base.centre, errand->goal) > usual_move)
      return errand->goal;
  }
  const auto enemy = nearest_enemy(now, id);
  if (!enemy || !within(figure.base, now.census[*enemy].base, length) || (!figure.aboard && !now.is_engaged(*enemy)))
    return std::nullopt;
  const Base& target = now.census[*enemy].base;
  return toward(target.centre, figure.base.centre, target.radius + figure.base.radius + (contact_gap / 2));
}

/// What a stunt's `bonus` or `move` is worth to this figure.
int worth_to(const Position& now, const StuntSetup& stunt, FigureId id) {
  int worth = 0;
  for (const Effect& effect : stunt.then) {
    if (effect.move && goal_for_a_leap(now, id, *effect.move)) worth += one_point / 2;
    if (effect.bonus <= 0 || now.progress.story.bonus_of(id) > 0) continue;
    const auto enemy = nearest_enemy(now, id);
    if (enemy && !within(now.census[id].base, now.census[*enemy].base, out_of_the_fight)) worth += worth_of_a_bonus;
  }
  return worth * chance_of_at_least(stunt.needs) / faces_of_a_d6;
}

}  // namespace

std::optional<Order> best_stunt(const Position& now, SideId side, const FigureIds& free) {
  std::optional<Order> best;
  int most = 0;
  for (std::size_t i = 0; i < now.setup.stunts.size(); ++i) {
    FigureIds able = able_to_try(now, i, free);
    std::erase_if(able, [&](FigureId id) { return now.load_of(id).has_value(); });
    if (able.empty()) continue;
    // A leader is the last to be risked.
    std::ranges::stable_partition(able, [&](FigureId id) { return !now.census[id].leader; });
    const int plain = worth_of_stunt(now, i, side);
    for (const FigureId id : able) {
      const int worth = plain + worth_to(now, now.setup.stunts[i], id);
      if (worth <= most) continue;
      most = worth;
      best = {.verb = table_verb::stunt, .choice = now.setup.stunts[i].name, .figures = {id}};
    }
  }
  return best;
}

}  // namespace grapeshot::planning

grapeshot::Order grapeshot::Leap::regular(const Position& now, SideId /*asked*/) const {
  const auto to = planning::goal_for_a_leap(now, figure, length);
  return to ? Order{.verb = table_verb::move, .figures = {figure}, .to = to} : Order{.verb = table_verb::end};
}
