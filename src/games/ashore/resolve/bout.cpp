#include "games/ashore/resolve/bout.hpp"

#include <algorithm>

namespace grapeshot::ashore {
namespace {

/// A die for each dog. Neighbours with the same side and bonus throw together. `effect(total)` tells the
/// dice which faces come to the same, so that exact odds need try only one of them.
template <class Effect>
Faces roll_each(std::string_view purpose, const Fighters& dogs, Dice& dice, const Effect& effect) {
  Faces faces;
  for (auto first = dogs.begin(); first != dogs.end();) {
    const auto last = std::find_if(
        first, dogs.end(), [&](const Fighter& dog) { return dog.bonus != first->bonus || dog.side != first->side; });
    const Throw pool = Throw{purpose, first->side, static_cast<int>(last - first)}.plus(first->bonus);
    const Faces thrown = dice.roll(pool.read_as([&](int face) { return effect(face + first->bonus); }));
    faces.insert(faces.end(), thrown.begin(), thrown.end());
    first = last;
  }
  return faces;
}

}  // namespace

DuelRolls resolve_duel(const FightingTable& table, const Fighter& a, const Fighter& b, Dice& dice) {
  DuelRolls rolls;
  rolls.a = dice.roll_one(Throw{"duel", a.side}.plus(a.bonus));
  rolls.b = dice.roll_one(Throw{"duel", b.side}.plus(b.bonus));
  const int lead = (rolls.a + a.bonus) - (rolls.b + b.bonus);
  if (std::abs(lead) >= table.chit_margin) {
    rolls.result = lead > 0 ? DuelResult::b_chit : DuelResult::a_chit;
  } else if (std::abs(lead) >= table.step_back_margin) {
    rolls.result = lead > 0 ? DuelResult::b_steps_back : DuelResult::a_steps_back;
  }
  return rolls;
}

HeroRolls resolve_hero(const FightingTable& table, const Fighter& hero, const Fighters& dogs, Dice& dice) {
  enum class Fate : std::uint8_t { dies, holds, deals_a_chit };
  HeroRolls rolls{.hero = dice.roll_one(Throw{"hero", hero.side}.plus(hero.bonus))};
  const auto fate_of = [&](int total) {
    const int lead = total - (rolls.hero + hero.bonus);
    if (lead < 0) return Fate::dies;
    return lead >= table.chit_margin ? Fate::deals_a_chit : Fate::holds;
  };
  rolls.dogs = roll_each("dogs", dogs, dice, fate_of);
  for (std::size_t i = 0; i < dogs.size(); ++i) {
    const Fate fate = fate_of(rolls.dogs[i] + dogs[i].bonus);
    if (fate == Fate::dies) rolls.killed.push_back(dogs[i].id);
    if (fate == Fate::deals_a_chit) ++rolls.chits;
  }
  return rolls;
}

BrawlRolls resolve_brawl(const FightingTable& table, const Fighters& dogs, Dice& dice) {
  enum class Blow : std::uint8_t { misses, drives_back, kills };
  const auto blow_of = [&](int total) {
    if (total >= table.kills_on) return Blow::kills;
    return total >= table.drives_back_on ? Blow::drives_back : Blow::misses;
  };
  BrawlRolls rolls{.faces = roll_each("brawl", dogs, dice, blow_of)};
  for (std::size_t i = 0; i < dogs.size(); ++i) {
    const Blow blow = blow_of(rolls.faces[i] + dogs[i].bonus);
    if (blow == Blow::kills) ++rolls.dealt.killed;
    if (blow == Blow::drives_back) ++rolls.dealt.fled;
  }
  return rolls;
}

Blows taken_by(std::size_t dogs, Blows dealt) {
  const int killed = std::min(dealt.killed, static_cast<int>(dogs));
  return {killed, std::min(dealt.fled, static_cast<int>(dogs) - killed)};
}

WorseOff worse_off(int a_losses, int b_losses) {
  if (a_losses == b_losses) return WorseOff::none;
  return a_losses > b_losses ? WorseOff::a : WorseOff::b;
}

}  // namespace grapeshot::ashore
