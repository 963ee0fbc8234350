#include "games/ashore/resolve/chances.hpp"

namespace grapeshot::ashore {
namespace {

Odds<Blows> blow_odds(const FightingTable& table, const Fighter& dog) {
  return Odds<Blows>::of([&](Dice& dice) { return resolve_brawl(table, {dog}, dice).dealt; });
}

}  // namespace

Odds<Harm> shot_odds(const Tables& tables, const Shot& shot) {
  return Odds<Harm>::of([&](Dice& dice) { return resolve_shot(tables, shot, {}, dice).harm; });
}

Odds<DuelResult> duel_odds(const FightingTable& table, const Fighter& a, const Fighter& b) {
  return Odds<DuelResult>::of([&](Dice& dice) { return resolve_duel(table, a, b, dice).result; });
}

Odds<HeroHarm> hero_odds(const FightingTable& table, const Fighter& hero, const Fighters& dogs) {
  return Odds<HeroHarm>::of([&](Dice& dice) {
    const HeroRolls rolls = resolve_hero(table, hero, dogs, dice);
    return HeroHarm{static_cast<int>(rolls.killed.size()), rolls.chits};
  });
}

// Adding one dog at a time keeps the work to the number of different totals, and not of different rolls.
Odds<Blows> brawl_odds(const FightingTable& table, const Fighters& dogs, std::size_t enemies) {
  auto taken = Odds<Blows>::certain({});
  for (const Fighter& dog : dogs) {
    taken = taken.join(blow_odds(table, dog),
                       [&](Blows a, Blows b) { return taken_by(enemies, {a.killed + b.killed, a.fled + b.fled}); });
  }
  return taken;
}

Odds<int> brawl_loss_odds(const FightingTable& table, const Fighters& dogs, std::size_t enemies) {
  auto lost = Odds<int>::certain(0);
  for (const Fighter& dog : dogs) {
    lost = lost.join(blow_odds(table, dog), [&](int so_far, Blows dealt) {
      return taken_by(enemies, {so_far + dealt.killed, dealt.fled}).losses();
    });
  }
  return lost;
}

Fighters alike(int count, int bonus) { return Fighters(static_cast<std::size_t>(count), Fighter{.bonus = bonus}); }

}  // namespace grapeshot::ashore
