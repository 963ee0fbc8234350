#pragma once

#include "games/riverbluff/tables.hpp"
#include "odds/odds.hpp"
#include "rules/modifiers.hpp"

// R13-R20: dice and facts, with no positions.
namespace grapeshot::riverbluff {

GRAPESHOT_ENUM(Reason, under_half_range, cover, on_deck, leader, obstacle, charging)
/// What a shot is aimed at. `ship` and `boat` are for cannon, and `on_deck` for small arms.
GRAPESHOT_ENUM(Mark, in_the_open, in_cover, on_deck, ship, boat)

/// Some dice, and what each must score.
struct ToHit {
  int dice = 0;
  int hits_on = 0;
  Modifiers<Reason> modifiers;
  std::string_view clause = "R20";

  /// The face, which may be more than a die can show.
  int needs() const { return hits_on - modifiers.total(); }
  /// The faces that hit, on all its dice: for comparing shots.
  int sixths_of_a_hit() const { return dice * (die_sides + 1 - needs()); }
};

/// R15, R18
ToHit to_hit(const Tables& tables, GunKind gun, Length range, Mark mark);
/// R20
ToHit to_hit(const Tables& tables, Weapon weapon, Troops troops, Length range, Mark mark);

struct HitRoll {
  Faces faces;
  int hits = 0;
};
HitRoll roll_to_hit(const ToHit& shot, std::optional<SideId> side, Dice& dice);

/// As rolled, which may be more than the target has left to lose.
struct Harm {
  int crew = 0, half_sails = 0, hull = 0, guns = 0;
};
GRAPESHOT_FIELDS(Harm, crew, half_sails, hull, guns)

struct DamageRoll {
  Faces faces;
  Harm harm;
};
/// R16, R17
DamageRoll roll_damage(const CannonTable& table, Elevation elevation, int hits, std::optional<SideId> side, Dice& dice);

/// R15: a boat is always hit low.
constexpr Elevation elevation_at(Mark mark, Elevation declared) {
  return mark == Mark::boat ? Elevation::low : declared;
}

/// Of all these shots together.
Odds<int> hit_odds(std::span<const ToHit> shots);
Odds<int> harm_odds(const CannonTable& table, std::span<const ToHit> shots, Elevation elevation, int Harm::* part);

}  // namespace grapeshot::riverbluff
