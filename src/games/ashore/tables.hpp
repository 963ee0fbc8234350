#pragma once

#include <vector>

#include "base/value.hpp"
#include "table/length.hpp"

// The game's numbers. data/ashore/tables.toml has their values and says what each means.
namespace grapeshot::ashore {

constexpr std::size_t die_sides = 6;

/// What each face of a D6 gives.
template <class Row>
using DieTable = std::array<Row, die_sides>;

template <class Row>
Row look_up(const DieTable<Row>& table, int face) {
  return table[face - 1];
}

GRAPESHOT_ENUM(Troops, pirates, soldiers)
GRAPESHOT_OPEN_ENUM(Weapon, musket, pistol, thrown, swivel, volley, grenade, stinkpot)
GRAPESHOT_ENUM(Loading, none, half_turn, whole_turn)
GRAPESHOT_OPEN_ENUM(Role, captain, sailor, musketman, gunner, brute, bosun, soldier, grenadier)
GRAPESHOT_ENUM(Verdict, fury, follow, watch)
GRAPESHOT_ENUM(Nerve, panic, retreat, few_hold, some_run, fight_on, counter_attack)
GRAPESHOT_ENUM(Leaderless, flee, merge, promote)
GRAPESHOT_ENUM(ChitEffect, killed, out, mortal, groaning, lamed, wounded, unconscious, limping, for_a_turn, doubtful,
               strike_back, withdraws, nothing)
GRAPESHOT_ENUM(FuryVote, two_or_more, always, never)

struct MoveTable {
  EnumMap<Troops, int> dice;
  Length tether;
  Length fall_back;
};
GRAPESHOT_FIELDS(MoveTable, dice, tether, fall_back)

struct WeaponRow {
  int dice = 1;
  Length short_range, long_range;
  int drives_back_to = 0;
  int kills_to = 0;
  Loading loading = Loading::half_turn;
  int carried = 0;
  bool backfires = false;
};
GRAPESHOT_FIELDS(WeaponRow, dice, short_range, long_range, drives_back_to, kills_to, loading, carried, backfires)

struct ShootingTable {
  int short_needs = 0;
  int long_needs = 0;
  int backfire_ones = 0;
  int backfire_needs = 0;
  Length backfire_burst;
};
GRAPESHOT_FIELDS(ShootingTable, short_needs, long_needs, backfire_ones, backfire_needs, backfire_burst)

struct FightingTable {
  Length support;
  int most_dogs = 0;
  int step_back_margin = 0;
  Length step_back;
  int chit_margin = 0;
  int drives_back_on = 0;
  int kills_on = 0;
  int advantage = 0;
  DieTable<Verdict> verdicts{};
};
GRAPESHOT_FIELDS(FightingTable, support, most_dogs, step_back_margin, step_back, chit_margin, drives_back_on, kills_on,
                 advantage, verdicts)

struct NerveTable {
  DieTable<Nerve> results{};
  int example = 0;
  int run_dice = 0;
  int scatter_dice = 0;
  DieTable<Leaderless> leaderless{};
  Length merge_range;
  Length cornered_range;
  Length present_range;
  int rally_on = 0;
};
GRAPESHOT_FIELDS(NerveTable, results, example, run_dice, scatter_dice, leaderless, merge_range, cornered_range,
                 present_range, rally_on)

struct Chit {
  static constexpr std::array required{"effect"};

  ChitEffect effect = ChitEffect::nothing;
  int combat = 0;
  std::string line;
};
GRAPESHOT_FIELDS(Chit, effect, combat, line)

struct RoleRow {
  std::optional<Weapon> weapon;
  bool picked = false;
  int fewest = 0;
  int most = 0;
};
GRAPESHOT_FIELDS(RoleRow, weapon, picked, fewest, most)

struct RolledCrewTable {
  int most_figures = 0;
  DieTable<Weapon> gunners{};
};
GRAPESHOT_FIELDS(RolledCrewTable, most_figures, gunners)

struct Tables {
  MoveTable moving;
  EnumMap<Weapon, WeaponRow> weapons;
  ShootingTable shooting;
  FightingTable fighting;
  NerveTable nerve;
  std::vector<Chit> chits;
  EnumMap<Role, RoleRow> roles;
  RolledCrewTable rolled_crew;
  int cards = 0;
};
GRAPESHOT_FIELDS(Tables, cards, moving, weapons, shooting, fighting, nerve, chits, roles, rolled_crew)

struct Options {
  bool bottles = false;
  bool advantages_stack = false;
  FuryVote fury_vote = FuryVote::two_or_more;
  bool chits_replaced = true;
  bool rolled_crews = false;
};
GRAPESHOT_FIELDS(Options, bottles, advantages_stack, fury_vote, chits_replaced, rolled_crews)

const Tables& default_tables();

/// Keeps house rules within what can be played.
Result<> check(const Tables& tables);

}  // namespace grapeshot::ashore
