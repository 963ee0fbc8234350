#include "games/treasure/resolve/rolls.hpp"

#include <algorithm>

namespace grapeshot::treasure {
namespace {

// A 1 always fails.
constexpr int easiest = 2;

// I17
constexpr int skipped_face = 4;
constexpr int large_from = 9;

Test roll_against(std::string_view purpose, int count, int needs, Roller roller, Dice& dice,
                  std::string_view clause = {}) {
  if (count == 0) return {};
  const auto passes = [needs](int face) { return face >= needs; };
  Test test{dice.roll(Throw{purpose, roller, count, die_sides}.needing(needs).under(clause).read_as(passes))};
  test.passed = static_cast<int>(std::ranges::count_if(test.faces, passes));
  return test;
}

}  // namespace

Weapon weapon_of(const Tables& tables, const Shot& shot) {
  return shot.swivel ? Weapon::musket : tables.profiles[shot.unit].weapon;
}

int range_penalty(const Tables& tables, Length range) {
  return static_cast<int>(range.thou() / tables.distances.range_step.thou());
}

bool is_just_under_a_step(const Tables& tables, Length range) {
  return range_penalty(tables, range + 0.249_in) > range_penalty(tables, range);
}

int save_against(const Options& options, const Tables& tables, Weapon weapon, Troops target, Ground ground) {
  const bool exposed = ground == Ground::open || (ground == Ground::water && options.water_saves == WaterSaves::open);
  const int save = exposed ? tables.open_save : tables.profiles[target].shoot_save;
  return std::max(easiest, save - (weapon == Weapon::bow ? tables.arrow_save : 0));
}

Attack with_bonus(Attack attack, int bonus) {
  attack.needs = std::max(easiest, attack.needs - bonus);
  return attack;
}

Attack shooting(const Options& options, const Tables& tables, const Shot& shot, int target_models) {
  const Profile& target = tables.profiles[shot.target];
  return {.dice = shot.swivel ? tables.swivel.dice : shot.models,
          .needs = (shot.swivel ? tables.swivel.shoot : tables.profiles[shot.unit].shoot) +
                   range_penalty(tables, shot.range),
          .saves_on = save_against(options, tables, weapon_of(tables, shot), shot.target, shot.ground),
          .resolve = target.resolve,
          .models = target_models};
}

Attack fighting(const Tables& tables, Troops unit, int models, Troops target, int target_models) {
  const Profile& theirs = tables.profiles[target];
  return {models, tables.profiles[unit].fight, theirs.fight_save, theirs.resolve, target_models, "I10"};
}

AttackRolls resolve_attack(const Attack& attack, Roller attacker, Roller target, Dice& dice) {
  if (!attack.can_hit()) return {};
  return resolve_hits(attack, roll_against("to_hit", attack.dice, attack.needs, attacker, dice, attack.clause), target,
                      dice);
}

AttackRolls resolve_hits(const Attack& attack, Test hits, Roller target, Dice& dice) {
  AttackRolls rolls{std::move(hits)};
  rolls.saves = roll_against("save", rolls.hits.passed, attack.saves_on, target, dice, attack.clause);
  rolls.toll.casualties = std::min(rolls.saves.failed(), attack.models);
  if (rolls.hits.passed > 0 && rolls.toll.casualties < attack.models) {
    rolls.nerve = roll_against("resolve", 1 + rolls.toll.casualties, attack.resolve, target, dice);
    rolls.toll.fatigue = rolls.nerve.failed();
  }
  return rolls;
}

Odds<Losses> attack_odds(const Attack& attack) {
  return Odds<Losses>::of([&](Dice& dice) { return resolve_attack(attack, {}, {}, dice).toll; });
}

Test resolve_rally(const Profile& profile, int fatigue, Roller roller, Dice& dice) {
  return roll_against("rally", fatigue, profile.resolve, roller, dice);
}

Odds<int> rally_odds(const Profile& profile, int fatigue) {
  return Odds<int>::of([&](Dice& dice) { return resolve_rally(profile, fatigue, {}, dice).passed; });
}

DigRoll resolve_dig(const Options& options, Roller roller, Dice& dice) {
  const auto find_on = [&](int face) {
    if (face < skipped_face || (face == skipped_face && options.dig_four == DigFour::locals)) return Find::locals;
    return face < large_from ? Find::small : Find::large;
  };
  const int face = dice.roll_one(Throw{"dig", roller, 1, die_sides}.read_as(find_on));
  return {face, find_on(face)};
}

Odds<Find> dig_odds(const Options& options) {
  return Odds<Find>::of([&](Dice& dice) { return resolve_dig(options, {}, dice).find; });
}

int points_for(const Tables& tables, Find pile) {
  return pile == Find::large ? tables.points.large_pile : tables.points.small_pile;
}

}  // namespace grapeshot::treasure
