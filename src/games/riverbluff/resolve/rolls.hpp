#pragma once

#include "games/riverbluff/tables.hpp"
#include "odds/odds.hpp"
#include "rules/modifiers.hpp"

// The rules that roll. They are handed their facts, and know no positions.
namespace grapeshot::riverbluff {

// R13-R20: firing.

GRAPESHOT_ENUM(Reason, under_half_range, cover, on_deck, leader, obstacle, charging, two_to_one, stunt)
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
Throw dice_to_hit(const ToHit& shot, std::optional<SideId> side);
HitRoll count_hits(const ToHit& shot, const Faces& faces);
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

// R21-R23: melee.

struct Fighter {
  int weapons = 1;
  int bonus = 0;
  bool parries = false;
  std::optional<SideId> side;
};

/// R21
int dice_for(const MeleeTable& table, const Fighter& fighter);

struct Stroke {
  Faces faces;
  int score = 0;
};
Stroke roll_stroke(const MeleeTable& table, const Fighter& fighter, Dice& dice);

/// Which side of a bout: `a` may be several figures, and `b` is one.
GRAPESHOT_ENUM(Loser, a, b, none)

/// Who takes the killing blow, given each side's best score.
constexpr Loser loser_of(int best_a, int best_b) {
  if (best_a == best_b) return Loser::none;
  return best_a < best_b ? Loser::a : Loser::b;
}

struct Parry {
  int face = 0;  ///< 0 if he has nothing to parry with.
  bool holds = false;
};
Parry roll_parry(const MeleeTable& table, const Fighter& fighter, Dice& dice);

/// Who is killed when `count` like `a` attack `b`.
Odds<Loser> bout_odds(const MeleeTable& table, const Fighter& a, int count, const Fighter& b);

// R31: striking the colours.

/// A ship's crew, and the enemies on her deck.
struct Boarded {
  int hands = 0, boarders = 0;
  bool has_leader = false;

  bool must_test() const { return hands > 0 && boarders > hands; }
};

struct ColoursRoll {
  Modifiers<Reason> modifiers;
  int needs = 0, face = 0;

  bool holds() const { return face >= needs; }
};
ColoursRoll roll_for_colours(const StrikingTable& table, const Boarded& deck, SideId side, Dice& dice);

}  // namespace grapeshot::riverbluff
