#include "games/ashore/tactics/attack_values.hpp"

#include <algorithm>

#include "games/ashore/resolve/chances.hpp"

namespace grapeshot::ashore {
namespace {

// The value of each result, where a kill is 2. One chit in four costs a crew its Character, and a backfire hits about
// two friends.
constexpr int a_kill = 2;
constexpr int a_fall_back = 1;
constexpr int a_chit = 3;
constexpr int a_backfire = -3;

}  // namespace

AttackValues::AttackValues(const Tables& tables) {
  for (const Weapon weapon : tables.weapons.keys()) {
    const auto at_range = [&](Length range) {
      return shot_odds(tables, {weapon, range}).mean_thousandths([](const Harm& harm) {
        return (harm.killed * a_kill) + (harm.driven_back * a_fall_back) + (harm.chits * a_chit) +
               (harm.backfires * a_backfire);
      }) / a_kill;
    };
    shots_[weapon] = {at_range(0_in), at_range(tables.weapons[weapon].long_range)};
  }
  for (int bonus = -widest; bonus <= widest; ++bonus) {
    const int place = bonus + widest;
    brawlers_[place] = brawl_odds(tables.fighting, alike(1, bonus), 1).mean_thousandths([](Blows blows) {
      return (blows.killed * a_kill) + (blows.fled * a_fall_back);
    }) / a_kill;
    const auto hero = hero_odds(tables.fighting, {.bonus = bonus}, alike(1, 0));
    heroes_[place] = hero.mean_thousandths([](HeroHarm harm) {
      return (harm.dogs_killed * a_kill) - (harm.chits * a_chit);
    }) / a_kill;
    heros_blows_[place] = hero.mean_thousandths(&HeroHarm::dogs_killed);
    duels_[place] = duel_odds(tables.fighting, {.bonus = bonus}, {}).mean_thousandths([](DuelResult result) {
      return (result == DuelResult::b_chit ? a_chit : 0) - (result == DuelResult::a_chit ? a_chit : 0);
    }) / a_kill;
  }
}

int AttackValues::at(const ByBonus& row, int bonus) { return row[std::clamp(bonus, -widest, widest) + widest]; }

}  // namespace grapeshot::ashore
