#include "games/morvalistan/tactics/commands.hpp"

namespace grapeshot::morvalistan::tactics {
namespace {

constexpr int targets_weighed = 8;
constexpr int ritual_bounty = 40;
constexpr int bystander_cost = 6;

/// The priest, while a hit on him would spoil a ritual that the side must stop.
std::optional<FigureId> priest_to_stop(const FactionView& view) {
  if (!view.must_stop_the_ritual()) return std::nullopt;
  const FigureId priest = view.now.fixed.sacrifice->priest;
  return view.now[priest].task == Task{Work::ritual} && among(view.enemies, priest) ? std::optional{priest}
                                                                                    : std::nullopt;
}

/// The harm that a burst there would do to enemies, less that to everybody else.
int harm_at(const FactionView& view, Point at, Length radius) {
  const Situation& now = view.now;
  int harm = 0;
  for (const FigureId id : caught_in(now, at, radius)) {
    if (now.is_enemy_of(id, view.side)) {
      harm += power_of(now, id) + (id == priest_to_stop(view) ? ritual_bounty : 0);
    } else if (!is_fair_game(now, id, view.side) && now.unit(id).role != Role::prisoner) {
      harm -= now.allied(now[id].commander(), view.side) ? bystander_cost * 2 : bystander_cost;
    }
  }
  return harm;
}

std::optional<Salvo> at_the_best_target(const FactionView& view, Salvo salvo) {
  const Situation& now = view.now;
  const Point muzzle = muzzle_of(now, salvo.gun);
  FigureIds targets = view.near(view.enemies, muzzle, reach_of(ranges_of(now.tables(), now[salvo.gun].kind)));
  const auto priest = priest_to_stop(view);
  std::ranges::stable_sort(targets, {},
                           [&](FigureId id) { return id == priest ? 0 : squared_distance(now[id].at, muzzle); });
  std::optional<Salvo> best;
  int most = 0;
  int weighed = 0;
  for (const FigureId target : targets) {
    salvo.figure = target;
    auto aimed = aim_gun(now, salvo);
    if (!aimed) continue;
    if (const int harm = harm_at(view, aimed->at, spread_of(now, salvo)); harm > most) {
      most = harm;
      best = std::move(aimed);
    }
    if (++weighed == targets_weighed) break;
  }
  return best;
}

std::optional<Salvo> at_a_building(const FactionView& view, Salvo salvo) {
  for (const FactionAim* aim : view.aims) {
    if (aim->setup.kind != AimKind::take || aim->buildings.empty() ||
        progress_of(view.now, *aim).points == aim->setup.points)
      continue;
    for (const BuildingId building : aim->buildings) {
      salvo.building = building;
      if (view.now[building].fires > 0) continue;
      if (auto aimed = aim_gun(view.now, salvo)) return aimed;
    }
  }
  return std::nullopt;
}

Command fire_a_gun(const FactionView& view) {
  for (const ItemId gun : ready_guns(view.now, view.side)) {
    const std::vector<Salvo> loadings = loadings_of(view.now, view.side, gun);
    auto salvo = at_the_best_target(view, loadings.front());
    if (salvo && salvo->ammunition == Ammunition::bursts && view.turns_left == 1)
      salvo->bursts = std::ranges::max(loadings, {}, &Salvo::bursts).bursts;
    if (!salvo && loadings.back().ammunition == Ammunition::shot) salvo = at_a_building(view, loadings.back());
    if (!salvo) continue;
    return Order{.verb = verb::fire,
                 .choice = choice_of(*salvo),
                 .figures = gunners_for(view.now, view.side, gun),
                 .target = salvo->figure};
  }
  return std::nullopt;
}

Command throw_the_bomb(const FactionView& view) {
  const Situation& now = view.now;
  for (const FigureId id : view.fighters) {
    if (!now.has_bomb(id)) continue;
    const FigureIds targets = those(view.enemies, [&](FigureId target) { return can_throw_bomb(now, id, target); });
    const auto harm = [&](FigureId target) { return harm_at(view, now[target].at, now.tables().bomb.burst.radius); };
    const auto best = std::ranges::max_element(targets, {}, harm);
    if (best == targets.end() || harm(*best) <= 0) continue;
    return Order{.verb = verb::shoot, .choice = "bomb", .figures = {id}, .target = *best};
  }
  return std::nullopt;
}

Command shoot_at(const FactionView& view, const FigureIds& shooters, FigureId target) {
  FigureIds able = those(shooters, [&](FigureId id) { return shot_that_could_hit(view.now, id, target).has_value(); });
  if (able.empty()) return std::nullopt;
  return Order{.verb = verb::shoot, .figures = std::move(able), .target = target};
}

Command shoot_the_crippled(const FactionView& view, const FigureIds& shooters) {
  const FactionAim* aim = view.aim_to(AimKind::leave_none_alive);
  for (const FigureId id : aim != nullptr ? aim->figures : FigureIds{}) {
    if (view.now[id].health != Health::crippled || !is_fair_game(view.now, id, view.side)) continue;
    if (auto order = shoot_at(view, shooters, id)) return order;
  }
  return std::nullopt;
}

Command fire_small_arms(const FactionView& view) {
  const Situation& now = view.now;
  const FigureIds shooters = those(view.fighters, [&](FigureId id) {
    return !now.unit(id).firearms.empty() && !now[id].turn.ran && !now[id].turn.done_shooting && range_of(now, id);
  });
  if (const auto priest = priest_to_stop(view)) {
    if (auto order = shoot_at(view, shooters, *priest)) return order;
  }
  if (can_fire_at_will(now, shooters)) {
    return Order{.verb = verb::shoot, .choice = "at_will", .figures = shooters};
  }
  return shoot_the_crippled(view, shooters);
}

}  // namespace

Command next_shooting(const FactionView& view) {
  for (const auto fire : {fire_a_gun, throw_the_bomb, fire_small_arms}) {
    if (auto order = fire(view)) return order;
  }
  return std::nullopt;
}

}  // namespace grapeshot::morvalistan::tactics
