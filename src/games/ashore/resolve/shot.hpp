#pragma once

#include "chance/dice.hpp"
#include "games/ashore/tables.hpp"

namespace grapeshot::ashore {

/// The facts of one figure's shot, which is within its weapon's range.
struct Shot {
  Weapon weapon = Weapon::musket;
  Length range;
  bool character_exposed = true;  ///< The target's Character is in range and sight.
  int bonus = 0;                  ///< T29
};
GRAPESHOT_FIELDS(Shot, weapon, range, character_exposed, bonus)

/// What a shot does to the crew that it is aimed at.
struct Harm {
  int killed = 0;
  int driven_back = 0;
  int chits = 0;
  int backfires = 0;
};
GRAPESHOT_FIELDS(Harm, killed, driven_back, chits, backfires)

struct ShotRolls {
  int needs = 0;
  Faces to_hit;
  int hits = 0;   ///< On the target, or after a backfire round the thrower.
  Faces effects;  ///< Not yet rolled for a backfire.
  Harm harm;
};

enum class HitEffect : std::uint8_t { drives_back, kills, hits_character };

/// A10
bool is_short_range(const Tables& tables, const Shot& shot);
int needs_to_hit(const Tables& tables, const Shot& shot);

/// A10, A11, A13, T22: all roll to hit, and then all for the effects. The results are in the shots' order.
std::vector<ShotRolls> resolve_volley(const Tables& tables, std::span<const Shot> shots, std::optional<SideId> side,
                                      Dice& dice);
ShotRolls resolve_shot(const Tables& tables, const Shot& shot, std::optional<SideId> side, Dice& dice);

/// A11: each hit rolls a die for what it does.
HitEffect effect_of(const WeaponRow& weapon, int face);
Faces roll_effects(const WeaponRow& weapon, int hits, std::optional<SideId> side, Dice& dice);

}  // namespace grapeshot::ashore
