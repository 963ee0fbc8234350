#include "games/morvalistan/tactics/commands.hpp"
#include "games/morvalistan/tactics/regular.hpp"

namespace grapeshot::morvalistan {
namespace tactics {
namespace {

constexpr int marks_weighed = 8;
constexpr int ritual_bounty = 40;
constexpr int bystander_cost = 6;

/// The priest, while a hit on him would spoil a ritual that the side must stop.
std::optional<FigureId> celebrant(const Outlook& view) {
  if (!view.races_the_ritual()) return std::nullopt;
  const FigureId priest = view.now.fixed.sacrifice->priest;
  return view.now[priest].task == Task{Work::ritual} && among(view.enemies, priest) ? std::optional{priest}
                                                                                    : std::nullopt;
}

/// The harm that a burst there would do to enemies, less that to everybody else.
int havoc_at(const Outlook& view, Point at, Length radius) {
  const Situation& now = view.now;
  int havoc = 0;
  for (const FigureId id : caught_in(now, at, radius)) {
    if (now.is_enemy_of(id, view.side)) {
      havoc += might_of(now, id) + (id == celebrant(view) ? ritual_bounty : 0);
    } else if (!is_fair_game(now, id, view.side) && now.unit(id).role != Role::prisoner) {
      havoc -= now.allied(now[id].commander(), view.side) ? bystander_cost * 2 : bystander_cost;
    }
  }
  return havoc;
}

std::optional<Salvo> at_the_thickest(const Outlook& view, Salvo salvo) {
  const Situation& now = view.now;
  const Point muzzle = muzzle_of(now, salvo.gun);
  FigureIds marks = view.near(view.enemies, muzzle, reach_of(ranges_of(now.tables(), now[salvo.gun].kind)));
  const auto priest = celebrant(view);
  std::ranges::stable_sort(marks, {},
                           [&](FigureId id) { return id == priest ? 0 : squared_distance(now[id].at, muzzle); });
  std::optional<Salvo> best;
  int most = 0;
  int weighed = 0;
  for (const FigureId mark : marks) {
    salvo.figure = mark;
    auto aimed = laid(now, salvo);
    if (!aimed) continue;
    if (const int havoc = havoc_at(view, aimed->at, spread_of(now, salvo)); havoc > most) {
      most = havoc;
      best = std::move(aimed);
    }
    if (++weighed == marks_weighed) break;
  }
  return best;
}

std::optional<Salvo> at_a_building(const Outlook& view, Salvo salvo) {
  for (const Purpose* aim : view.aims) {
    if (aim->setup.kind != AimKind::take || aim->buildings.empty() ||
        attainment_of(view.now, *aim).points == aim->setup.points)
      continue;
    for (const BuildingId building : aim->buildings) {
      salvo.building = building;
      if (view.now[building].fires > 0) continue;
      if (auto aimed = laid(view.now, salvo)) return aimed;
    }
  }
  return std::nullopt;
}

Command fire_a_gun(const Outlook& view) {
  for (const ItemId gun : ready_guns(view.now, view.side)) {
    const std::vector<Salvo> loadings = loadings_of(view.now, view.side, gun);
    auto salvo = at_the_thickest(view, loadings.front());
    if (!salvo && loadings.back().ammunition == Ammunition::shot) salvo = at_a_building(view, loadings.back());
    if (!salvo) continue;
    return Order{.side = view.side,
                 .verb = verb::fire,
                 .choice = choice_of(*salvo),
                 .figures = gunners_for(view.now, view.side, gun),
                 .target = salvo->figure};
  }
  return std::nullopt;
}

Command throw_the_bomb(const Outlook& view) {
  const Situation& now = view.now;
  for (const FigureId id : view.fighters) {
    if (!now.has_bomb(id)) continue;
    const FigureIds marks = those(view.enemies, [&](FigureId mark) { return can_throw_bomb(now, id, mark); });
    const auto havoc = [&](FigureId mark) { return havoc_at(view, now[mark].at, now.tables().bomb.burst.radius); };
    const auto best = std::ranges::max_element(marks, {}, havoc);
    if (best == marks.end() || havoc(*best) <= 0) continue;
    return Order{.side = view.side, .verb = verb::shoot, .choice = "bomb", .figures = {id}, .target = *best};
  }
  return std::nullopt;
}

Command shoot_at(const Outlook& view, const FigureIds& shooters, FigureId target) {
  FigureIds able = those(shooters, [&](FigureId id) {
    const auto aimed = aim_at(view.now, id, target);
    return aimed && needs_to_hit(view.now.tables(), aimed->shot) <= highest_face;
  });
  if (able.empty()) return std::nullopt;
  return Order{.side = view.side, .verb = verb::shoot, .figures = std::move(able), .target = target};
}

Command give_no_quarter(const Outlook& view, const FigureIds& shooters) {
  const Purpose* aim = view.aim_to(AimKind::leave_none_alive);
  for (const FigureId id : aim != nullptr ? aim->figures : FigureIds{}) {
    if (view.now[id].health != Health::crippled || !is_fair_game(view.now, id, view.side)) continue;
    if (auto order = shoot_at(view, shooters, id)) return order;
  }
  return std::nullopt;
}

Command fire_small_arms(const Outlook& view) {
  const Situation& now = view.now;
  const FigureIds shooters = those(view.fighters, [&](FigureId id) {
    return !now.unit(id).firearms.empty() && !now[id].turn.ran && !now[id].turn.done_shooting && range_of(now, id);
  });
  if (const auto priest = celebrant(view)) {
    if (auto order = shoot_at(view, shooters, *priest)) return order;
  }
  if (std::ranges::any_of(shooters,
                          [&](FigureId id) { return next_shot(now, id, std::nullopt, Health::unhurt).has_value(); })) {
    return Order{.side = view.side, .verb = verb::shoot, .choice = "at_will", .figures = shooters};
  }
  return give_no_quarter(view, shooters);
}

}  // namespace
}  // namespace tactics

Order regular_shot(const Situation& now, SideId side) {
  const tactics::Outlook view{now, side};
  for (const auto fire : {tactics::fire_a_gun, tactics::throw_the_bomb, tactics::fire_small_arms}) {
    if (auto order = fire(view)) return std::move(*order);
  }
  return {.side = side, .verb = verb::end};
}

}  // namespace grapeshot::morvalistan
