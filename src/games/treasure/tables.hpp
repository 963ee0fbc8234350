#pragma once

#include "base/value.hpp"
#include "protocol/scene.hpp"

// The game's numbers. data/treasure/tables.toml has their values and says what each means.
namespace grapeshot::treasure {

constexpr int die_sides = 10;
constexpr int most_players = 6;
constexpr int bands_of_locals = 2;  ///< I1
constexpr int most_reloads = 2;     ///< I9
constexpr int tired_at = 2;         ///< I6, I12
constexpr int shaken_at = 3;        ///< I12

GRAPESHOT_OPEN_ENUM(Troops, corsarios, marineros, freebooters, sea_dogs, flibustiers, marins, milicianos_indios)
GRAPESHOT_ENUM(Experience, inexperienced, trained, veteran)
GRAPESHOT_ENUM(Weapon, musket, pistol, bow)
GRAPESHOT_ENUM(WaterSaves, profile, open)
GRAPESHOT_ENUM(DigFour, locals, small)

/// I1
struct Profile {
  Experience experience = Experience::trained;
  int fight = 0;
  int fight_save = 0;
  int shoot = 0;
  int shoot_save = 0;
  int resolve = 0;
  Weapon weapon = Weapon::musket;
};
GRAPESHOT_FIELDS(Profile, experience, fight, fight_save, shoot, shoot_save, resolve, weapon)

struct Distances {
  Length move, difficult, carrying, together, range_step, fall_back, row, locals, rim, clear_of_enemies;
};
GRAPESHOT_FIELDS(Distances, move, difficult, carrying, together, range_step, fall_back, row, locals, rim,
                 clear_of_enemies)

struct Swivel {
  int dice = 0;
  int shoot = 0;
};
GRAPESHOT_FIELDS(Swivel, dice, shoot)

struct Worth {
  int model = 0;
  int small_pile = 0;
  int large_pile = 0;
};
GRAPESHOT_FIELDS(Worth, model, small_pile, large_pile)

struct Tables {
  int unit_models = 0;
  int boat_places = 0;
  int open_save = 0;
  int arrow_save = 0;
  EnumMap<Troops, Profile> profiles;
  EnumMap<Experience, EnumMap<Suit, int>> actions;
  EnumMap<Weapon, Length> ranges;
  Distances distances;
  Swivel swivel;
  Worth points;
};
GRAPESHOT_FIELDS(Tables, unit_models, boat_places, open_save, arrow_save, profiles, actions, ranges, distances, swivel,
                 points)

struct Options {
  int players = most_players;
  WaterSaves water_saves = WaterSaves::profile;
  DigFour dig_four = DigFour::locals;
};
GRAPESHOT_FIELDS(Options, players, water_saves, dig_four)

const Tables& default_tables();

/// Keeps house rules within what can be played.
Result<> check(const Tables& tables);

}  // namespace grapeshot::treasure
