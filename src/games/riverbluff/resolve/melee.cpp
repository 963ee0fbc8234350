#include "games/riverbluff/resolve/melee.hpp"

#include <algorithm>

namespace grapeshot::riverbluff {

int dice_for(const MeleeTable& table, const Fighter& fighter) {
  return std::clamp(fighter.weapons, 1, table.most_dice);
}

Stroke roll_stroke(const MeleeTable& table, const Fighter& fighter, Dice& dice) {
  Stroke stroke{dice.roll(Throw{"melee", fighter.side, dice_for(table, fighter)}.plus(fighter.bonus))};
  stroke.score = std::ranges::max(stroke.faces) + fighter.bonus;
  return stroke;
}

Parry roll_parry(const MeleeTable& table, const Fighter& fighter, Dice& dice) {
  if (!fighter.parries) return {};
  const int face = dice.roll_one(Throw{"parry", fighter.side}.needing(table.parries_on));
  return {face, face >= table.parries_on};
}

Odds<Loser> bout_odds(const MeleeTable& table, const Fighter& a, int count, const Fighter& b) {
  const auto score_of = [&](const Fighter& fighter) {
    return Odds<int>::of([&](Dice& dice) { return roll_stroke(table, fighter, dice).score; });
  };
  const auto after_parry = [&](const Odds<Loser>& blows, Loser who, const Fighter& fighter) {
    const auto holds = Odds<bool>::of([&](Dice& dice) { return roll_parry(table, fighter, dice).holds; });
    return blows.join(holds, [who](Loser loser, bool held) { return loser == who && held ? Loser::none : loser; });
  };
  const Odds<int> each = score_of(a);
  Odds<int> best = each;
  for (int i = 1; i < count; ++i) best = best.join(each, [](int one, int other) { return std::max(one, other); });
  return after_parry(after_parry(best.join(score_of(b), loser_of), Loser::a, a), Loser::b, b);
}

}  // namespace grapeshot::riverbluff
