#pragma once

#include "games/treasure/tables.hpp"
#include "odds/odds.hpp"

// The rules that roll. They are handed their facts, and know no positions.
namespace grapeshot::treasure {

/// Where a unit is when it is shot at. The longboat is cover.
GRAPESHOT_ENUM(Ground, open, cover, water)
GRAPESHOT_ENUM(Find, locals, small, large)

/// The side that throws the dice, or nobody for the locals.
using Roller = std::optional<SideId>;

/// D10s thrown against one number.
struct Test {
  Faces faces;
  int passed = 0;

  int failed() const { return static_cast<int>(faces.size()) - passed; }
};

/// I8, I14
struct Shot {
  Troops unit = Troops::corsarios;
  int models = 0;  ///< Those that fire.
  Length range;
  Troops target = Troops::corsarios;
  Ground ground = Ground::open;
  bool swivel = false;
};

/// The numbers that a shot or a fight is rolled with.
struct Attack {
  int dice = 0;
  int needs = 0;
  int saves_on = 0;
  int resolve = 0;
  int models = 0;  ///< In the target.
  std::string_view clause = "I8";

  bool can_hit() const { return dice > 0 && needs <= die_sides; }
};

struct Losses {
  int casualties = 0;
  int fatigue = 0;
};
GRAPESHOT_FIELDS(Losses, casualties, fatigue)

struct AttackRolls {
  Test hits, saves, nerve;
  Losses toll;
};

Weapon weapon_of(const Tables& tables, const Shot& shot);
/// I8: what the range adds to the number needed.
int range_penalty(const Tables& tables, Length range);
/// Ranges are shown rounded up. This says whether that takes one to the next step of penalty, which it has not reached.
bool is_just_under_a_step(const Tables& tables, Length range);
/// I8, I14, I15
Attack shooting(const Options& options, const Tables& tables, const Shot& shot, int target_models);
/// I8, I15: what a hit by this weapon is saved on.
int save_against(const Options& options, const Tables& tables, Weapon weapon, Troops target, Ground ground);

/// T29
Attack with_bonus(Attack attack, int bonus);

/// I10
Attack fighting(const Tables& tables, Troops unit, int models, Troops target, int target_models);

/// I8, I10, I11
AttackRolls resolve_attack(const Attack& attack, Roller attacker, Roller target, Dice& dice);
/// The same from its hits on.
AttackRolls resolve_hits(const Attack& attack, Test hits, Roller target, Dice& dice);
Odds<Losses> attack_odds(const Attack& attack);

/// I12: each die that passes removes a point of fatigue.
Test resolve_rally(const Profile& profile, int fatigue, Roller roller, Dice& dice);
Odds<int> rally_odds(const Profile& profile, int fatigue);

struct DigRoll {
  int face = 0;
  Find find = Find::locals;
};

/// I17
DigRoll resolve_dig(const Options& options, Roller roller, Dice& dice);
Odds<Find> dig_odds(const Options& options);

/// I22
int points_for(const Tables& tables, Find pile);

}  // namespace grapeshot::treasure
