#pragma once

#include "games/morvalistan/measure/aiming.hpp"

// C10, C11: machine guns and pack guns.
namespace grapeshot::morvalistan {

GRAPESHOT_ENUM(Ammunition, bursts, shot, shell, shrapnel)

/// C37: how near a gun on land its crew stand.
constexpr Length crew_reach = 3_in;

/// One firing of a gun, at a figure, a building or a vessel.
struct Salvo {
  SideId side;
  ItemId gun;
  FigureIds crew;
  Ammunition ammunition = Ammunition::shot;
  int bursts = 0;
  std::optional<FigureId> figure;
  std::optional<BuildingId> building;
  std::optional<VesselId> vessel;
  Point at;
  Length range;
  FigureIds caught;  ///< Within its spread, once it has been ordered.
};

/// A gun's row in the tables. Each of these gives null for the other sort of gun.
const MachineGunRow* machine_gun(const Tables& tables, ItemKind gun);
const PackGunRow* pack_gun(const Tables& tables, ItemKind gun);
int crew_of(const Tables& tables, ItemKind gun);
const ByBand<Length>& ranges_of(const Tables& tables, ItemKind gun);

/// Where it is mounted: a vessel's first gun forward, its second aft.
DeckPlace mounting_of(const Situation& now, ItemId gun);
Point muzzle_of(const Situation& now, ItemId gun);

/// The side's fighters who could serve it now: beside it, or on its deck. The worst shots come first.
FigureIds gunners_for(const Situation& now, SideId side, ItemId gun);
/// Loaded, and with enough gunners.
ItemIds ready_guns(const Situation& now, SideId side);

/// Every way that it can be fired at a figure, the usual one first; without a target or a crew.
std::vector<Salvo> loadings_of(const Situation& now, SideId side, ItemId gun);
/// C10: whether its bursts bring a machine gun's running total to the limit.
bool is_emptied_by(const Situation& now, const Salvo& salvo);
/// C10: the side knows of it, and it is the side's own or in melee, so no machine gun of the side's fires near it.
bool must_be_spared(const Situation& now, FigureId id, SideId side);
/// C10: such a figure within a machine gun's spread of its target.
std::optional<FigureId> in_the_way_of(const Situation& now, const Salvo& salvo);
/// The salvo with its place and range, if the one target that it names is in range and sight, with nobody in the way.
std::optional<Salvo> aim_gun(const Situation& now, const Salvo& salvo);
/// Every firing of shot at a vessel or a building that is in range and sight.
std::vector<Salvo> bombardments_by(const Situation& now, SideId side, ItemId gun);

/// It has no radius for shot.
Burst burst_of(const PackGunRow& gun, Ammunition ammunition);
/// How near to its target others may be hit.
Length spread_of(const Situation& now, const Salvo& salvo);

/// The `choice` of the order that fires it.
std::string choice_of(const Salvo& salvo);

}  // namespace grapeshot::morvalistan
