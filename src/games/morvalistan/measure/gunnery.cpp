#include "games/morvalistan/measure/gunnery.hpp"

#include <fmt/core.h>

#include "table/polygon.hpp"

namespace grapeshot::morvalistan {
namespace {

/// A wall is in sight if the ground this far in front of it is.
constexpr Length before_the_wall = 0.25_in;

std::optional<Salvo> if_it_bears(const Situation& now, Salvo salvo) {
  const Base muzzle{muzzle_of(now, salvo.gun)};
  Base seen;
  if (salvo.figure) {
    seen = now[*salvo.figure].base();
    salvo.at = seen.centre;
    salvo.range = gap(muzzle, seen);
  } else if (salvo.vessel) {
    salvo.at = seen.centre = now[*salvo.vessel].hull.centre;
    salvo.range = gap(now[*salvo.vessel].hull, muzzle);
  } else {
    salvo.at = nearest_in(now.plan(*salvo.building).outline, muzzle.centre);
    salvo.range = gap(muzzle, {salvo.at, 0_in});
    seen.centre = toward(salvo.at, muzzle.centre, before_the_wall);
  }
  if (!band_of(ranges_of(now.tables(), now[salvo.gun].kind), salvo.range)) return std::nullopt;
  if (salvo.figure && !may_be_shot(now, *salvo.figure, salvo.side)) return std::nullopt;
  if (!now.in_sight(muzzle, seen)) return std::nullopt;
  return in_the_way_of(now, salvo) ? std::nullopt : std::optional{std::move(salvo)};
}

}  // namespace

const MachineGunRow* machine_gun(const Tables& tables, ItemKind gun) {
  const auto kind = enum_named<MachineGun>(name_of(like(gun)));
  return kind ? &tables.machine_guns[own_value(*kind, own_number(gun))] : nullptr;
}

const PackGunRow* pack_gun(const Tables& tables, ItemKind gun) {
  const auto kind = enum_named<PackGun>(name_of(like(gun)));
  return kind ? &tables.pack_guns[own_value(*kind, own_number(gun))] : nullptr;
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
    return (it.stowed || now.measure().may_be_within(figure.base(), {it.at}, crew_reach)) && is_free_to_shoot(now, id);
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
    // The usual number stops one short of a reload. If any burst would bring one on, it is all that the gun can fire.
    const int to_spare = row->bursts - 1 - now[gun].bursts;
    const int usual = to_spare > 0 ? to_spare : row->bursts;
    add(Ammunition::bursts, usual);
    for (int bursts = row->bursts; bursts > 0; --bursts) {
      if (bursts != usual) add(Ammunition::bursts, bursts);
    }
    return loadings;
  }
  const PackGunRow& row = *pack_gun(now.tables(), now[gun].kind);
  if (row.shell.radius > 0_in) add(Ammunition::shell, 0);
  if (row.shrapnel.radius > 0_in) add(Ammunition::shrapnel, 0);
  add(Ammunition::shot, 0);
  return loadings;
}

bool is_emptied_by(const Situation& now, const Salvo& salvo) {
  const MachineGunRow* row = machine_gun(now.tables(), now[salvo.gun].kind);
  return row != nullptr && now[salvo.gun].bursts + salvo.bursts >= row->bursts;
}

bool must_be_spared(const Situation& now, FigureId id, SideId side) {
  return now.is_seen_by(id, side) && (now[id].side == side || now[id].commander() == side || now.is_in_melee(id));
}

std::optional<FigureId> in_the_way_of(const Situation& now, const Salvo& salvo) {
  const MachineGunRow* row = machine_gun(now.tables(), now[salvo.gun].kind);
  if (row == nullptr || !salvo.figure) return std::nullopt;
  for (const FigureId id : caught_in(now, now[*salvo.figure].at, row->spread)) {
    if (must_be_spared(now, id, salvo.side)) return id;
  }
  return std::nullopt;
}

std::optional<Salvo> aim_gun(const Situation& now, const Salvo& salvo) {
  if (salvo.building && now[*salvo.building].ruined) return std::nullopt;
  if (salvo.vessel) {
    const Vessel& vessel = now[*salvo.vessel];
    if (!vessel.is_afloat() || now.are_friends(vessel.side, salvo.side) || now[salvo.gun].stowed == salvo.vessel)
      return std::nullopt;
  }
  return now.measure().fact([&] { return if_it_bears(now, salvo); }, salvo);
}

std::vector<Salvo> bombardments_by(const Situation& now, SideId side, ItemId gun) {
  std::vector<Salvo> salvos;
  if (pack_gun(now.tables(), now[gun].kind) == nullptr) return salvos;
  const auto add = [&](const Salvo& salvo) {
    if (auto aimed = aim_gun(now, salvo)) salvos.push_back(std::move(*aimed));
  };
  for (const VesselId vessel : now.vessel_ids()) add({.side = side, .gun = gun, .vessel = vessel});
  for (const BuildingId building : now.building_ids()) add({.side = side, .gun = gun, .building = building});
  return salvos;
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

std::string choice_of(const Salvo& salvo) {
  const std::string loading = fmt::format("{}:{}", salvo.gun.index(), name_of(salvo.ammunition));
  if (salvo.building) return fmt::format("{}:building:{}", loading, salvo.building->index());
  if (salvo.vessel) return loading + ":vessel";
  return salvo.ammunition == Ammunition::bursts ? fmt::format("{}:{}", loading, salvo.bursts) : loading;
}

}  // namespace grapeshot::morvalistan
