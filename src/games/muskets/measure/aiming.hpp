#pragma once

#include "games/muskets/situation.hpp"

// From positions to the facts of attacks and reactions.
namespace grapeshot::muskets {

/// A figure as an attack finds it, where it is or where it might go.
struct Stance {
  FigureId id;
  Base base;
  bool fast = false;
  bool led = false;
};

Stance stance_of(const Situation& now, FigureId id);

/// M6, T4: whether the target is in the weapon's range and in sight.
bool bears_on(const Situation& now, const Stance& attacker, const Base& target);
/// M7: the facts, without supporters, for an attacker that bears on its target.
Attack facts_of(const Situation& now, const Stance& attacker, const Stance& target);
Attack facts_of(const Situation& now, const Stance& attacker, const Stance& target, bool cover);
inline Attack facts_of(Weapon weapon, const Stance& attacker, bool armoured, const Stance& target, bool cover) {
  return {.weapon = weapon,
          .range = gap(attacker.base, target.base),
          .cover = cover,
          .armoured = armoured,
          .target_fast = target.fast,
          .attacker_fast = attacker.fast,
          .attacker_leader = attacker.led,
          .target_leader = target.led};
}

/// An attack that is about to be thrown for.
struct Aimed {
  FigureId attacker, target;
  Attack attack;
  FigureIds supporters;
};
GRAPESHOT_FIELDS(Aimed, attacker, target, attack, supporters)

/// M9: all who could join in, nearest the attacker first.
FigureIds possible_supporters(const Situation& now, FigureId attacker, FigureId target);

/// M8, M9: an attack by a figure that is free to make one, or why this one cannot be made.
Result<Aimed> aim(const Situation& now, FigureId attacker, FigureId target, const FigureIds& without = {});

/// M3, M4: the reactions to an action by one figure, or by all in a boat, nearest first.
std::vector<Aimed> reactions_to(const Situation& now, const FigureIds& actors);

/// M5: it is an attack by the supporters too.
void note_attack(State& state, const Aimed& aimed);

}  // namespace grapeshot::muskets
