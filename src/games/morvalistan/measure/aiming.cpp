#include "games/morvalistan/measure/aiming.hpp"

#include "games/morvalistan/measure/moving.hpp"

namespace grapeshot::morvalistan {
namespace {

/// What stops it, and the clause that says so.
std::optional<std::pair<const char*, const char*>> what_stops_shooting(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (figure.turn.done_shooting) return {{"has had its shot this turn", "C4"}};
  if (!figure.is_up()) return {{"is crippled", "C3"}};
  if (!now.is_armed(id) || now.unit(id).role != Role::fighter) return {{"has nothing to shoot with", "C1"}};
  if (figure.fleeing) return {{"is fleeing", "C14"}};
  if (figure.stunned_on == now.turn()) return {{"is stunned", "C13"}};
  if (figure.turn.ran) return {{"ran this turn", "C2"}};
  if (figure.task || figure.turn.busy) return {{"is at a task", "C4"}};
  if (figure.burden) return {{"has its hands full", now.carries_an_idol(id) ? "C28" : "C37"}};
  if (now.is_swimming(id)) return {{"is swimming", "C39"}};
  if (now.is_in_melee(id)) return {{"is in melee", "C6"}};
  return std::nullopt;
}

/// With the best of its ready firearms that reach so far, and no cover.
std::optional<AimedShot> best_shot(const Situation& now, FigureId shooter, FigureId target, Length range) {
  const Unit& unit = now.unit(shooter);
  std::optional<AimedShot> best;
  const auto merit = [&](const Shot& shot) {
    return std::pair{-needs_to_hit(now.tables(), shot), strength_of(now.tables(), shot)};
  };
  for (std::size_t arm = 0; arm < unit.firearms.size(); ++arm) {
    const Firearm weapon = unit.firearms[arm];
    if (range > reach_of(now.tables().firearms[weapon].ranges) || shots_left(now, shooter, arm) == 0) continue;
    const Shot shot{weapon, range, unit.shooting, now[shooter].health == Health::wounded, false, now.bonus_of(shooter)};
    if (!best || merit(shot) > merit(best->shot)) best = {shooter, target, arm, shot};
  }
  return best;
}

std::optional<AimedShot> told_shot(const Situation& now, FigureId shooter, FigureId named, Health was,
                                   const ReportedShot& told) {
  FigureIds targets = those(told.comrades, [&](FigureId id) { return now[id].is_up(); });
  if (now[named].is_up() || (was >= Health::crippled && now[named].is_alive())) targets = {named};
  auto aimed = targets.empty() ? std::nullopt : best_shot(now, shooter, targets.front(), told.range);
  if (aimed) aimed->shot.cover = told.cover;
  return aimed;
}

std::optional<AimedShot> first_worth_trying(const Situation& now, FigureId shooter, FigureIds targets, FigureId near) {
  const auto away = [&](FigureId id) { return squared_distance(now[id].at, now[near].at); };
  if (targets.empty()) return std::nullopt;
  // Most often the nearest will do, and the rest need not be sorted.
  if (auto aimed = shot_that_could_hit(now, shooter, std::ranges::min(targets, {}, away))) return aimed;
  std::ranges::stable_sort(targets, {}, away);
  for (const FigureId target : targets) {
    if (auto aimed = shot_that_could_hit(now, shooter, target)) return aimed;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Problem> why_cannot_shoot(const Situation& now, FigureId id) {
  const auto reason = what_stops_shooting(now, id);
  return reason ? now.objection(id, reason->first, reason->second) : std::nullopt;
}

bool is_free_to_shoot(const Situation& now, FigureId id) { return !what_stops_shooting(now, id); }

int shots_left(const Situation& now, FigureId id, std::size_t arm) {
  const Figure& figure = now[id];
  const Arm& held = figure.arms[arm];
  if (held.shots <= 0 || held.ready_on > now.turn()) return 0;
  if (now.tables().firearms[now.unit(id).firearms[arm]].shots == 1) return figure.turn.shots == 0 ? 1 : 0;
  const Length unused = open_move(now, id) - figure.length_moved();
  return std::clamp(static_cast<int>(unused.thou() / Length::per_inch) - figure.turn.shots, 0, held.shots);
}

std::optional<Length> range_of(const Situation& now, FigureId id) {
  const std::vector<Firearm>& firearms = now.unit(id).firearms;
  std::optional<Length> range;
  for (std::size_t arm = 0; arm < firearms.size(); ++arm) {
    if (shots_left(now, id, arm) == 0) continue;
    range = std::max(range.value_or(0_in), reach_of(now.tables().firearms[firearms[arm]].ranges));
  }
  return range && is_free_to_shoot(now, id) ? range : std::nullopt;
}

FigureIds able_to_shoot(const Situation& now, SideId side) {
  return those(now.commanded_by(side), [&](FigureId id) { return range_of(now, id).has_value(); });
}

FigureIds bombers_of(const Situation& now, SideId side) {
  return those(now.commanded_by(side), [&](FigureId id) { return now.has_bomb(id) && is_free_to_shoot(now, id); });
}

bool may_be_shot(const Situation& now, FigureId target, SideId by) {
  const Figure& figure = now[target];
  return figure.is_alive() && now.are_enemies(figure.side, by) && now.are_enemies(figure.commander(), by) &&
         now.is_seen_by(target, by) && now.unit(target).role != Role::prisoner && !now.is_in_melee(target);
}

FigureIds shootable_by(const Situation& now, SideId side) {
  return now.standing([&](FigureId id) { return may_be_shot(now, id, side); });
}

bool is_fair_game(const Situation& now, FigureId target, SideId by) {
  const Figure& figure = now[target];
  return figure.is_alive() && !figure.hold && now.at_war(figure.side, by) && now.is_seen_by(target, by);
}

Victim victim_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  return {.wound_on = now.unit(id).wound_on,
          .shield = now.is_armed(id) ? now.unit(id).shield : 0,
          .side = now.is_faction(figure.side) ? Roller{figure.side} : std::nullopt};
}

std::optional<AimedShot> aim_at(const Situation& now, FigureId shooter, FigureId target) {
  const Figure& from = now[shooter];
  const Figure& at = now[target];
  auto best = best_shot(now, shooter, target, now.gap_between(shooter, target));
  if (!best || !now.in_sight(from.base(), at.base()) || !may_be_shot(now, target, from.side)) return std::nullopt;
  best->shot.cover = at.berth ? at.deck() != from.deck() : now.terrain().in_cover(at.base(), from.at);
  return best;
}

std::optional<AimedShot> shot_that_could_hit(const Situation& now, FigureId shooter, FigureId target) {
  const auto aimed = aim_at(now, shooter, target);
  return aimed && needs_to_hit(now.tables(), aimed->shot) <= highest_face ? aimed : std::nullopt;
}

std::optional<AimedShot> next_shot(const Situation& now, FigureId shooter, std::optional<FigureId> named, Health was,
                                   const std::optional<ReportedShot>& told) {
  const auto range = range_of(now, shooter);
  if (!range) return std::nullopt;
  if (told) return told_shot(now, shooter, named.value(), was, *told);
  const SideId side = now[shooter].side;
  if (named && (now[*named].is_up() || was >= Health::crippled)) {
    if (auto aimed = aim_at(now, shooter, *named)) return aimed;
  }
  const Base from = now[shooter].base();
  FigureIds others = now.standing([&](FigureId id) {
    if (now[id].side == side || !now.measure().may_be_within(from, now[id].base(), *range)) return false;
    if (named && (now[id].side != now[*named].side || !now.is_near(id, *named, volley_spread))) return false;
    return now.is_enemy_of(id, side);
  });
  return first_worth_trying(now, shooter, std::move(others), named.value_or(shooter));
}

bool can_fire_at_will(const Situation& now, const FigureIds& shooters) {
  return std::ranges::any_of(shooters, [&](FigureId id) { return next_shot(now, id, {}, Health::unhurt).has_value(); });
}

bool can_throw_bomb(const Situation& now, FigureId id, FigureId target) {
  return now.has_bomb(id) && now.is_near(id, target, now.tables().bomb.range) && is_free_to_shoot(now, id) &&
         may_be_shot(now, target, now[id].side) && now.in_sight(now[id].base(), now[target].base());
}

FigureIds caught_in(const Situation& now, Point centre, Length radius) {
  return now.standing(
      [&](FigureId id) { return now[id].is_alive() && within(now[id].base(), {centre, 0_in}, radius); });
}

}  // namespace grapeshot::morvalistan
