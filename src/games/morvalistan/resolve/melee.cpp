#include "games/morvalistan/resolve/melee.hpp"

#include <algorithm>

namespace grapeshot::morvalistan {

Modifiers<Reason> modifiers_of(const Tables& tables, const Fighter& fighter, bool first_round) {
  Modifiers<Reason> modifiers;
  modifiers.add(fighter.bonus, Reason::skill);
  modifiers.add(tables.blades[fighter.blade].bonus, Reason::weapon);
  if (first_round) modifiers.add(tables.blades[fighter.blade].first_round, Reason::first_round);
  modifiers.add(std::min(fighter.helpers, tables.wounds.most_helpers), Reason::helpers);
  if (fighter.wounded) modifiers.add(tables.wounds.penalty, Reason::wounded);
  if (fighter.edge) modifiers.add(tables.wounds.edge, Reason::edge);
  return modifiers;
}

DuelResult resolve_duel(const Tables& tables, const Duel& duel, Dice& dice) {
  DuelResult result;
  for (std::size_t i = 0; i < duel.fighters.size(); ++i) {
    const int bonus = modifiers_of(tables, duel.fighters[i], duel.first_round).total();
    result.faces[i] = dice.roll_one(d10("melee", duel.fighters[i].body.side).plus(bonus));
    result.scores[i] = result.faces[i] + bonus;
  }
  const int margin = std::abs(result.scores[0] - result.scores[1]);
  if (margin == 0) return result;
  result.winner = result.scores[0] > result.scores[1] ? 0 : 1;
  const Fighter& winner = duel.fighters[*result.winner];
  const Victim& loser = duel.fighters[1 - *result.winner].body;
  if (winner.harmless) return result;
  result.captures = winner.captures;
  if (result.captures) return result;

  const BladeRow& blade = tables.blades[winner.blade];
  result.damage = margin + blade.strike;
  const Health hit = hit_for(result.damage, loser.wound_on);
  const bool stuns = blade.stuns_by > 0 && margin >= blade.stuns_by;
  if (hit != Health::unhurt || stuns) result.parry = roll_shield(loser, dice);
  if (result.parry.stops) return result;
  result.hit = hit;
  result.stuns = stuns;
  return result;
}

}  // namespace grapeshot::morvalistan
