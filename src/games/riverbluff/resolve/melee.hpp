#pragma once

#include "games/riverbluff/resolve/firing.hpp"

// R21-R23: dice and facts, with no positions.
namespace grapeshot::riverbluff {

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

}  // namespace grapeshot::riverbluff
