#pragma once

#include <array>

#include "base/result.hpp"
#include "table/length.hpp"

// The game's numbers. data/morvalistan/tables.toml has their values.
namespace grapeshot::morvalistan {

GRAPESHOT_OPEN_ENUM(Firearm, adams, colt, mauser, pistol, rifle, musket, bow, throwing_spear)
GRAPESHOT_OPEN_ENUM(Blade, sword, spear, knobkerry, dagger, unarmed, garrotte)
GRAPESHOT_OPEN_ENUM(MachineGun, nordenfelt, gatling)
GRAPESHOT_OPEN_ENUM(PackGun, rml, ml)
GRAPESHOT_ENUM(Status, hero, veteran, sorcerer, average, animal, poor)
GRAPESHOT_OPEN_ENUM(VesselKind, steamer, dhow, canoe)
GRAPESHOT_ENUM(Fabric, hut, mud_brick)

/// Short, medium, long and extreme range.
template <class T>
using ByBand = std::array<T, 4>;

// C6-C9
struct FirearmRow {
  ByBand<Length> ranges{};  ///< 0 for a band that it lacks.
  int strength = 0;
  int short_strength = 0;
  int reload = 0;
  int shots = 1;  ///< More than one makes it a revolver.
  bool thrown = false;
  bool shieldable = false;
};
GRAPESHOT_FIELDS(FirearmRow, ranges, strength, short_strength, reload, shots, thrown, shieldable)

// C13
struct BladeRow {
  int bonus = 0;
  int first_round = 0;
  int strike = 0;
  int stuns_by = 0;  ///< 0 if it never does.
  bool prises = false;
};
GRAPESHOT_FIELDS(BladeRow, bonus, first_round, strike, stuns_by, prises)

// C10
struct MachineGunRow {
  ByBand<Length> ranges{};
  ByBand<int> scores{};  ///< Added to the D6.
  int strength = 0;
  int crew = 0;
  int reload = 0;
  int bursts = 0;
  int jams_on = 0;  ///< A double of this face or a lower one.
  Length spread;
};
GRAPESHOT_FIELDS(MachineGunRow, ranges, scores, strength, crew, reload, bursts, jams_on, spread)

struct Burst {
  Length radius;  ///< 0 for ammunition that the gun lacks.
  int strike = 0;
};
GRAPESHOT_FIELDS(Burst, radius, strike)

// C11
struct PackGunRow {
  ByBand<Length> ranges{};
  ByBand<int> needs{};
  int crew = 0;
  int reload = 0;
  int shot_strength = 0;
  int breach = 0;
  Burst shell, shrapnel;
};
GRAPESHOT_FIELDS(PackGunRow, ranges, needs, crew, reload, shot_strength, breach, shell, shrapnel)

// C20
struct BombRow {
  Length range;
  int needs = 0;
  Burst burst;
};
GRAPESHOT_FIELDS(BombRow, range, needs, burst)

struct ShootingTable {
  ByBand<int> needs{};
  int cover = 0;
};
GRAPESHOT_FIELDS(ShootingTable, needs, cover)

// C3, C12, C16-C18
struct WoundTable {
  int penalty = 0;
  Length slower;
  int most_helpers = 0;
  int heals_on = 0;
  int heals_all_on = 0;
  int revives_on = 0;
  int attempts = 0;
  int fate_on = 0;
  int fate_stars = 0;
  int first_stars = 0;
  int most_stars = 0;
  int edge = 0;
};
GRAPESHOT_FIELDS(WoundTable, penalty, slower, most_helpers, heals_on, heals_all_on, revives_on, attempts, fate_on,
                 fate_stars, first_stars, most_stars, edge)

// C14, C15
struct MoraleTable {
  EnumMap<Status, int> status;
  Length reach;
  int holds_on = 0;
  int falls_back_on = 0;
  int rallies_on = 0;
};
GRAPESHOT_FIELDS(MoraleTable, status, reach, holds_on, falls_back_on, rallies_on)

// C21
struct VesselRow {
  Length move, length, beam;
  int breach = 0;
};
GRAPESHOT_FIELDS(VesselRow, move, length, beam, breach)

// C11, C31
struct FabricRow {
  int breach = 0;
  int fires = 0;
};
GRAPESHOT_FIELDS(FabricRow, breach, fires)

// C21-C30, C34
struct TaskTable {
  Length landing;
  Length laden_move;
  Length gun_move;
  int cutters = 0;
  int captures_on = 0;
  int escorted = 0;
  Length guard;
  Length escape_run;
  int prises_on = 0;
  int jewels = 0;
  int idol_drops_on = 0;
  int lights_on = 0;
  int prepared_lights_on = 0;
  Length spotting;
};
GRAPESHOT_FIELDS(TaskTable, landing, laden_move, gun_move, cutters, captures_on, escorted, guard, escape_run, prises_on,
                 jewels, idol_drops_on, lights_on, prepared_lights_on, spotting)

struct Tables {
  ShootingTable shooting;
  EnumMap<Firearm, FirearmRow> firearms;
  EnumMap<Blade, BladeRow> blades;
  EnumMap<MachineGun, MachineGunRow> machine_guns;
  EnumMap<PackGun, PackGunRow> pack_guns;
  BombRow bomb;
  WoundTable wounds;
  MoraleTable morale;
  EnumMap<VesselKind, VesselRow> vessels;
  EnumMap<Fabric, FabricRow> buildings;
  TaskTable tasks;
};
GRAPESHOT_FIELDS(Tables, shooting, firearms, blades, machine_guns, pack_guns, bomb, wounds, morale, vessels, buildings,
                 tasks)

struct Options {
  bool anarchist = false;  ///< C20: whether the card is dealt.
};
GRAPESHOT_FIELDS(Options, anarchist)

const Tables& default_tables();
Result<> check(const Tables& tables);

}  // namespace grapeshot::morvalistan
