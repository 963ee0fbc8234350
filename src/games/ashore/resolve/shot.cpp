#include "games/ashore/resolve/shot.hpp"

#include <algorithm>

namespace grapeshot::ashore {
namespace {

int count_from(const Faces& faces, int least) {
  return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face >= least; }));
}

/// `read_as` gives one number to faces that come to the same, so that exact odds need try only one of them.
Throw dice_to_hit(const Tables& tables, const Shot& shot, std::optional<SideId> side) {
  const WeaponRow& weapon = tables.weapons[shot.weapon];
  const int needs = needs_to_hit(tables, shot);
  return Throw{"to_hit", side, weapon.dice}.needing(needs).read_as([&](int face) {
    const int hits = face >= needs ? 1 : 0;
    if (!weapon.backfires) return hits;
    return hits + (face >= tables.shooting.backfire_needs ? 2 : 0) + (face == 1 ? 4 : 0);
  });
}

Throw dice_for_effect(const WeaponRow& weapon, int hits, std::optional<SideId> side) {
  return Throw{"effect", side, hits, die_sides, Hope::neither}.read_as(
      [&](int face) { return effect_of(weapon, face); });
}

/// A10, A13
ShotRolls count_hits(const Tables& tables, const Shot& shot, Faces faces) {
  ShotRolls rolls{.needs = needs_to_hit(tables, shot), .to_hit = std::move(faces)};
  if (tables.weapons[shot.weapon].backfires && std::ranges::count(rolls.to_hit, 1) >= tables.shooting.backfire_ones) {
    rolls.needs = tables.shooting.backfire_needs;
    rolls.harm.backfires = 1;
  }
  rolls.hits = count_from(rolls.to_hit, rolls.needs);
  return rolls;
}

/// A11
void count_harm(const Tables& tables, const Shot& shot, Faces faces, ShotRolls& rolls) {
  rolls.effects = std::move(faces);
  for (const int face : rolls.effects) {
    const HitEffect effect = effect_of(tables.weapons[shot.weapon], face);
    if (effect == HitEffect::drives_back) {
      ++rolls.harm.driven_back;
    } else {
      ++(effect == HitEffect::hits_character && shot.character_exposed ? rolls.harm.chits : rolls.harm.killed);
    }
  }
}

}  // namespace

bool is_short_range(const Tables& tables, const Shot& shot) {
  return shot.range <= tables.weapons[shot.weapon].short_range;
}

int needs_to_hit(const Tables& tables, const Shot& shot) {
  return std::max(
      1, (is_short_range(tables, shot) ? tables.shooting.short_needs : tables.shooting.long_needs) - shot.bonus);
}

HitEffect effect_of(const WeaponRow& weapon, int face) {
  if (face <= weapon.drives_back_to) return HitEffect::drives_back;
  return face <= weapon.kills_to ? HitEffect::kills : HitEffect::hits_character;
}

Faces roll_effects(const WeaponRow& weapon, int hits, std::optional<SideId> side, Dice& dice) {
  return hits == 0 ? Faces{} : dice.roll(dice_for_effect(weapon, hits, side));
}

std::vector<ShotRolls> resolve_volley(const Tables& tables, std::span<const Shot> shots, std::optional<SideId> side,
                                      Dice& dice) {
  std::vector<Throw> throws;
  throws.reserve(shots.size());
  for (const Shot& shot : shots) {
    // A13: a backfire is read off one weapon's dice, so those are a handful of their own.
    const bool is_apart = tables.weapons[shot.weapon].backfires;
    const int lot = is_apart ? -1 - static_cast<int>(throws.size()) : static_cast<int>(shot.weapon);
    throws.emplace_back(dice_to_hit(tables, shot, side)).lot = lot;
  }
  std::vector<Faces> faces = roll_together(throws, dice);
  std::vector<ShotRolls> volley;
  volley.reserve(shots.size());
  for (std::size_t i = 0; i < shots.size(); ++i) {
    const ShotRolls& rolls = volley.emplace_back(count_hits(tables, shots[i], std::move(faces[i])));
    throws[i] = dice_for_effect(tables.weapons[shots[i].weapon], rolls.harm.backfires > 0 ? 0 : rolls.hits, side);
    throws[i].lot = static_cast<int>(shots[i].weapon);
  }
  faces = roll_together(throws, dice);
  for (std::size_t i = 0; i < shots.size(); ++i) count_harm(tables, shots[i], std::move(faces[i]), volley[i]);
  return volley;
}

ShotRolls resolve_shot(const Tables& tables, const Shot& shot, std::optional<SideId> side, Dice& dice) {
  return std::move(resolve_volley(tables, {&shot, 1}, side, dice).front());
}

}  // namespace grapeshot::ashore
