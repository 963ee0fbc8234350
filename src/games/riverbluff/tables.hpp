#pragma once

#include "table/length.hpp"

// The shape of data/riverbluff/tables.toml, which explains each number.
namespace grapeshot::riverbluff {

constexpr int die_sides = 6;

GRAPESHOT_OPEN_ENUM(VesselKind, rowboat, canoe, small, medium, large, battery)
GRAPESHOT_OPEN_ENUM(GunKind, light, medium, heavy)
GRAPESHOT_OPEN_ENUM(Troops, regulars, pirates, militia, natives, mob)
GRAPESHOT_OPEN_ENUM(Weapon, musket, swivel, blunderbuss, hand_mortar, arrows, pistol, thrown, grenade, sword, pike,
                    club)
/// R16, R17. A `gun` takes a crewman with it.
GRAPESHOT_ENUM(Damage, crew, half_sail, sail, hull, gun)
GRAPESHOT_ENUM(Elevation, low, high)

constexpr bool is_boat(VesselKind kind) { return like(kind) == VesselKind::rowboat || like(kind) == VesselKind::canoe; }
constexpr bool is_battery(VesselKind kind) { return like(kind) == VesselKind::battery; }

struct VesselRow {
  int hull = 0;
  Length move;
  int turns = 0;
  int sails = 0;
  Length length, beam;
};
GRAPESHOT_FIELDS(VesselRow, hull, move, turns, sails, length, beam)

struct SailingTable {
  Length per_rower, run_before_turn, back_off;
  int sharpest_turn = 0;
};
GRAPESHOT_FIELDS(SailingTable, per_rower, run_before_turn, back_off, sharpest_turn)

struct GrapplingTable {
  Length range, parting;
  int needs = 0;
  int ungrapple_needs = 0;
};
GRAPESHOT_FIELDS(GrapplingTable, range, parting, needs, ungrapple_needs)

struct TroopsRow {
  Length move;
  int hits_on = 0;
  int charging = 0;
};
GRAPESHOT_FIELDS(TroopsRow, move, hits_on, charging)

struct GunRow {
  Length range;
  int dice = 0;
  int fires_every = 1;
};
GRAPESHOT_FIELDS(GunRow, range, dice, fires_every)

struct CannonTable {
  int arc = 0;
  int hits_on = 0;
  int boat_hit_on = 0;
  std::array<Damage, die_sides> high{}, low{};
};
GRAPESHOT_FIELDS(CannonTable, arc, hits_on, boat_hit_on, high, low)

struct WeaponRow {
  Length range;
  int dice = 0;
  bool in_melee = false;
  bool parries = false;
};
GRAPESHOT_FIELDS(WeaponRow, range, dice, in_melee, parries)

struct FiringTable {
  int under_half_range = 0;
  int cover = 0;
  Length spread;
};
GRAPESHOT_FIELDS(FiringTable, under_half_range, cover, spread)

struct MeleeTable {
  int most_dice = 0;
  int leader = 0;
  int obstacle = 0;
  int parries_on = 0;
};
GRAPESHOT_FIELDS(MeleeTable, most_dice, leader, obstacle, parries_on)

struct StrikingTable {
  int fights_on = 0;
  int leader = 0;
  int two_to_one = 0;
};
GRAPESHOT_FIELDS(StrikingTable, fights_on, leader, two_to_one)

struct Tables {
  Length mounted_move;
  EnumMap<VesselKind, VesselRow> vessels;
  SailingTable sailing;
  GrapplingTable grappling;
  EnumMap<Troops, TroopsRow> troops;
  EnumMap<GunKind, GunRow> guns;
  CannonTable cannon;
  EnumMap<Weapon, WeaponRow> weapons;
  FiringTable firing;
  MeleeTable melee;
  StrikingTable striking;
};
GRAPESHOT_FIELDS(Tables, mounted_move, vessels, sailing, grappling, troops, guns, cannon, weapons, firing, melee,
                 striking)

struct Options {
  bool simultaneous_fire = false;  ///< R2
};
GRAPESHOT_FIELDS(Options, simultaneous_fire)

const Tables& default_tables();
Result<> check(const Tables& tables);

}  // namespace grapeshot::riverbluff
