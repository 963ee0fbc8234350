#include "games/ashore/resolve/shot.hpp"

#include <algorithm>

namespace grapeshot::ashore {
namespace {

int count_from(const Faces& faces, int least) {
  return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face >= least; }));
}

/// `read_as` gives one number to faces that come to the same, so that exact odds need try only one of them.
Faces roll_to_hit(const Tables& tables, const WeaponRow& weapon, int needs, std::optional<SideId> side, Dice& dice) {
  return dice.roll(Throw{"to_hit", side, weapon.dice}.needing(needs).read_as([&](int face) {
    const int hits = face >= needs ? 1 : 0;
    if (!weapon.backfires) return hits;
    return hits + (face >= tables.shooting.backfire_needs ? 2 : 0) + (face == 1 ? 4 : 0);
  }));
}

}  // namespace

bool is_short_range(const Tables& tables, const Shot& shot) {
  return shot.range <= tables.weapons[shot.weapon].short_range;
}

int needs_to_hit(const Tables& tables, const Shot& shot) {
  return is_short_range(tables, shot) ? tables.shooting.short_needs : tables.shooting.long_needs;
}

HitEffect effect_of(const WeaponRow& weapon, int face) {
  if (face <= weapon.drives_back_to) return HitEffect::drives_back;
  return face <= weapon.kills_to ? HitEffect::kills : HitEffect::hits_character;
}

Faces roll_effects(const WeaponRow& weapon, int hits, std::optional<SideId> side, Dice& dice) {
  if (hits == 0) return {};
  return dice.roll(
      Throw{"effect", side, hits, die_sides, Hope::neither}.read_as([&](int face) { return effect_of(weapon, face); }));
}

ShotRolls resolve_shot(const Tables& tables, const Shot& shot, std::optional<SideId> side, Dice& dice) {
  const WeaponRow& weapon = tables.weapons[shot.weapon];
  ShotRolls rolls{.needs = needs_to_hit(tables, shot)};
  rolls.to_hit = roll_to_hit(tables, weapon, rolls.needs, side, dice);
  if (weapon.backfires && std::ranges::count(rolls.to_hit, 1) >= tables.shooting.backfire_ones) {
    rolls.needs = tables.shooting.backfire_needs;
    rolls.hits = count_from(rolls.to_hit, rolls.needs);
    rolls.harm.backfires = 1;
    return rolls;
  }
  rolls.hits = count_from(rolls.to_hit, rolls.needs);
  rolls.effects = roll_effects(weapon, rolls.hits, side, dice);
  for (const int face : rolls.effects) {
    const HitEffect effect = effect_of(weapon, face);
    if (effect == HitEffect::drives_back) {
      ++rolls.harm.driven_back;
    } else {
      ++(effect == HitEffect::hits_character && shot.character_exposed ? rolls.harm.chits : rolls.harm.killed);
    }
  }
  return rolls;
}

}  // namespace grapeshot::ashore
