#pragma once

#include "base/value.hpp"
#include "table/length.hpp"

// The game's numbers. data/muskets/tables.toml has their values and says what each means.
namespace grapeshot::muskets {

constexpr int die_sides = 6;
constexpr int lowest_throw = 2;
constexpr int highest_throw = 2 * die_sides;

GRAPESHOT_ENUM(Band, short_range, medium_range, long_range)
GRAPESHOT_OPEN_ENUM(Weapon, musket, pistol, bow, sword, axe, knife)
GRAPESHOT_ENUM(Reason, cover, armoured, target_fast, attacker_fast, supporter, attacker_leader, target_leader, stunt)
GRAPESHOT_ENUM(Harm, miss, dead, wounded, graze, suppressed)
GRAPESHOT_ENUM(Rallying, rallies, stays, out)
GRAPESHOT_ENUM(Period, muskets, ww2)
GRAPESHOT_ENUM(ToHit, over, printed)
GRAPESHOT_ENUM(ReactionsEnd, until_dead, until_hit)

struct Tables {
  Length hand_weapon_reach;
  int boat_places = 0;
  int most_actions = 0;
  int beaten_sixths = 0;
  EnumMap<Band, Length> distances;
  EnumMap<Weapon, EnumMap<Band, int>> weapons;
  EnumMap<Reason, int> modifiers;
  EnumMap<Period, std::array<Harm, die_sides>> results;
  std::array<Rallying, die_sides> rally{};

  /// The short distance: a move on foot, and the range of a leader or a supporter.
  Length near() const { return distances[Band::short_range]; }
  /// M3: how far a boat goes.
  Length rowing() const { return distances[Band::medium_range]; }
};
GRAPESHOT_FIELDS(Tables, hand_weapon_reach, boat_places, most_actions, beaten_sixths, rally, distances, weapons,
                 modifiers, results)

struct Options {
  Period period = Period::muskets;
  ToHit to_hit = ToHit::over;
  ReactionsEnd reactions = ReactionsEnd::until_dead;
  bool attack_once_per_turn = false;
};
GRAPESHOT_FIELDS(Options, period, to_hit, reactions, attack_once_per_turn)

/// The rules as a scenario has set them.
struct RulesInForce {
  const Options& options;
  const Tables& tables;
};

const Tables& default_tables();

/// Keeps house rules within what can be played.
Result<> check(const Tables& tables);

}  // namespace grapeshot::muskets
