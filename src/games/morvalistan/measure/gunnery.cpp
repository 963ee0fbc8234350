#include "games/morvalistan/measure/gunnery.hpp"

#include <fmt/core.h>

#include "table/polygon.hpp"

namespace grapeshot::morvalistan {
namespace {

/// A wall is in sight if the ground this far in front of it is.
constexpr Length before_the_wall = 0.25_in;

}  // namespace

const MachineGunRow* machine_gun(const Tables& tables, ItemKind gun) {
  const auto kind = enum_named<MachineGun>(name_of(gun));
  return kind ? &tables.machine_guns[*kind] : nullptr;
}

const PackGunRow* pack_gun(const Tables& tables, ItemKind gun) {
  const auto kind = enum_named<PackGun>(name_of(gun));
  return kind ? &tables.pack_guns[*kind] : nullptr;
}

int crew_of(const Tables& tables, ItemKind gun) {
  const MachineGunRow* row = machine_gun(tables, gun);
  return row != nullptr ? row->crew : pack_gun(tables, gun)->crew;
}

const ByBand<Length>& ranges_of(const Tables& tables, ItemKind gun) {
  const MachineGunRow* row = machine_gun(tables, gun);
  return row != nullptr ? row->ranges : pack_gun(tables, gun)->ranges;
}

DeckPlace mounting_of(const Situation& now, ItemId gun) {
  const VesselId vessel = now[gun].stowed.value();
  const auto before =
      now.items_where([&](ItemId id) { return id < gun && is_gun(now[id].kind) && now[id].stowed == vessel; });
  const Length end = (now[vessel].hull.length / 2) - 1_in - (1_in * std::min<std::int64_t>(std::ssize(before) / 2, 2));
  return {before.size() % 2 == 0 ? end : -end, 0_in};
}

Point muzzle_of(const Situation& now, ItemId gun) {
  return now[gun].stowed ? on_table(now[*now[gun].stowed].hull, mounting_of(now, gun)) : now.place_of(gun);
}

FigureIds gunners_for(const Situation& now, SideId side, ItemId gun) {
  const Item& it = now[gun];
  if (it.bearer) return {};
  FigureIds gunners = now.standing([&](FigureId id) {
    const Figure& figure = now[id];
    if (figure.side != side || figure.deck() != it.stowed) return false;
    return (it.stowed || now.at_real_table() || within(figure.base(), {it.at}, crew_reach)) &&
           is_free_to_shoot(now, id);
  });
  using Usefulness = std::pair<std::optional<Length>, decltype(Unit::shooting)>;
  std::vector<std::pair<Usefulness, FigureId>> ranked;
  ranked.reserve(gunners.size());
  for (const FigureId id : gunners) ranked.emplace_back(Usefulness{range_of(now, id), now.unit(id).shooting}, id);
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, gunners.begin(), [](const auto& gunner) { return gunner.second; });
  return gunners;
}

ItemIds ready_guns(const Situation& now, SideId side) {
  return now.items_where([&](ItemId id) {
    return is_gun(now[id].kind) && now[id].ready_on <= now.turn() &&
           std::ssize(gunners_for(now, side, id)) >= crew_of(now.tables(), now[id].kind);
  });
}

std::vector<Salvo> loadings_of(const Situation& now, SideId side, ItemId gun) {
  std::vector<Salvo> loadings;
  const auto add = [&](Ammunition ammunition, int bursts) {
    loadings.push_back({.side = side, .gun = gun, .ammunition = ammunition, .bursts = bursts});
  };
  if (const MachineGunRow* row = machine_gun(now.tables(), now[gun].kind)) {
    // One short of the most leaves it loaded.
    for (int bursts = row->bursts - 1; bursts > 0; --bursts) add(Ammunition::bursts, bursts);
    add(Ammunition::bursts, row->bursts);
    return loadings;
  }
  const PackGunRow& row = *pack_gun(now.tables(), now[gun].kind);
  if (row.shell.radius > 0_in) add(Ammunition::shell, 0);
  if (row.shrapnel.radius > 0_in) add(Ammunition::shrapnel, 0);
  add(Ammunition::shot, 0);
  return loadings;
}

std::optional<Salvo> laid(const Situation& now, Salvo salvo) {
  const Base muzzle{muzzle_of(now, salvo.gun)};
  Base seen;
  if (salvo.figure) {
    seen = now[*salvo.figure].base();
    salvo.at = seen.centre;
    salvo.range = gap(muzzle, seen);
  } else if (salvo.vessel) {
    const Vessel& vessel = now[*salvo.vessel];
    if (vessel.sunk_by || vessel.side == salvo.side || now[salvo.gun].stowed == salvo.vessel) return std::nullopt;
    salvo.at = seen.centre = vessel.hull.centre;
    salvo.range = gap(vessel.hull, muzzle);
  } else {
    if (now[salvo.building.value()].ruined) return std::nullopt;
    salvo.at = nearest_in(now.plan(*salvo.building).outline, muzzle.centre);
    salvo.range = gap(muzzle, {salvo.at, 0_in});
    seen.centre = toward(salvo.at, muzzle.centre, before_the_wall);
  }
  if (!band_of(ranges_of(now.tables(), now[salvo.gun].kind), salvo.range)) return std::nullopt;
  if (salvo.figure && !may_be_shot(now, *salvo.figure, salvo.side)) return std::nullopt;
  return now.in_sight(muzzle, seen) ? std::optional{std::move(salvo)} : std::nullopt;
}

Burst burst_of(const PackGunRow& gun, Ammunition ammunition) {
  if (ammunition == Ammunition::shell) return gun.shell;
  return ammunition == Ammunition::shrapnel ? gun.shrapnel : Burst{};
}

Length spread_of(const Situation& now, const Salvo& salvo) {
  const ItemKind kind = now[salvo.gun].kind;
  const MachineGunRow* row = machine_gun(now.tables(), kind);
  return row != nullptr ? row->spread : burst_of(*pack_gun(now.tables(), kind), salvo.ammunition).radius;
}

std::string target_name(const Situation& now, const Salvo& salvo) {
  if (salvo.figure) return now.name(*salvo.figure);
  return salvo.vessel ? now.name(*salvo.vessel) : now.plan(salvo.building.value()).name;
}

bool is_ready_to_shoot(const Situation& now, SideId side) {
  return !able_to_shoot(now, side).empty() || !ready_guns(now, side).empty() || !bombers_of(now, side).empty();
}

bool has_figures_in_hiding(const Situation& now, SideId side) {
  return std::ranges::any_of(now.state.figures, [&](const Figure& it) { return it.is_in_hiding() && it.side == side; });
}

bool might_have_a_secret_shot(const Situation& now, SideId side) {
  const auto is_hidden_enemy = [&](const Figure& it) { return it.is_in_hiding() && now.at_war(it.side, side); };
  return has_figures_in_hiding(now, side) ||
         (std::ranges::any_of(now.state.figures, is_hidden_enemy) && is_ready_to_shoot(now, side));
}

bool has_something_to_shoot(const Situation& now, SideId side) {
  const FigureIds game = now.standing([&](FigureId id) { return is_fair_game(now, id, side); });
  const auto has_a_shot = [&](FigureId id) {
    const auto range = range_of(now, id);
    const bool has_bomb = now.has_bomb(id);
    return (range || has_bomb) && std::ranges::any_of(game, [&](FigureId target) {
             if (has_bomb && can_throw_bomb(now, id, target)) return true;
             const auto aimed = range && now.is_near(id, target, *range) ? aim_at(now, id, target) : std::nullopt;
             return aimed && needs_to_hit(now.tables(), aimed->shot) <= highest_face;
           });
  };
  const auto has_a_mark = [&](ItemId gun) {
    const auto bears = [&](FigureId id) { return laid(now, {.side = side, .gun = gun, .figure = id}).has_value(); };
    if (std::ranges::any_of(game, bears)) return true;
    if (pack_gun(now.tables(), now[gun].kind) == nullptr) return false;
    for (std::size_t i = 0; i < now.state.vessels.size(); ++i) {
      if (now.at_war(side, now[VesselId{i}].side) && laid(now, {.side = side, .gun = gun, .vessel = VesselId{i}}))
        return true;
    }
    return !bombardments_by(now, side, gun).empty();
  };
  return std::ranges::any_of(now.commanded_by(side), has_a_shot) ||
         std::ranges::any_of(ready_guns(now, side), has_a_mark);
}

std::vector<Salvo> bombardments_by(const Situation& now, SideId side, ItemId gun) {
  std::vector<Salvo> salvos;
  for (std::size_t i = 0; i < now.state.buildings.size() && pack_gun(now.tables(), now[gun].kind) != nullptr; ++i) {
    if (auto salvo = laid(now, {.side = side, .gun = gun, .building = BuildingId{i}}))
      salvos.push_back(std::move(*salvo));
  }
  return salvos;
}

std::string choice_of(const Salvo& salvo) {
  const std::string loading = fmt::format("{}:{}", salvo.gun.index(), name_of(salvo.ammunition));
  if (salvo.building) return fmt::format("{}:building:{}", loading, salvo.building->index());
  if (salvo.vessel) return loading + ":vessel";
  return salvo.ammunition == Ammunition::bursts ? fmt::format("{}:{}", loading, salvo.bursts) : loading;
}

}  // namespace grapeshot::morvalistan
