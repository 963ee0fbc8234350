#include "games/morvalistan/resolve/combat.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace grapeshot::morvalistan {

std::optional<std::size_t> band_of(const ByBand<Length>& ranges, Length range) {
  for (std::size_t band = 0; band < ranges.size() && ranges[band] > 0_in; ++band) {
    if (range <= ranges[band]) return band;
  }
  return std::nullopt;
}

Length reach_of(const ByBand<Length>& ranges) { return std::ranges::max(ranges); }

Modifiers<Reason> modifiers_of(const Tables& tables, const Shot& shot) {
  Modifiers<Reason> modifiers;
  modifiers.add(shot.bonus, Reason::skill);
  if (shot.wounded) modifiers.add(tables.wounds.penalty, Reason::wounded);
  if (shot.cover) modifiers.add(tables.shooting.cover, Reason::cover);
  modifiers.add(shot.stunt, Reason::stunt);
  return modifiers;
}

int needs_to_hit(const Tables& tables, const Shot& shot) {
  const std::size_t band = band_of(tables.firearms[shot.weapon].ranges, shot.range).value();
  return tables.shooting.needs[band] - modifiers_of(tables, shot).total();
}

int strength_of(const Tables& tables, const Shot& shot) {
  const FirearmRow& weapon = tables.firearms[shot.weapon];
  return shot.range <= weapon.ranges.front() ? weapon.short_strength : weapon.strength;
}

Throw die_to_hit(const Tables& tables, const Shot& shot, Roller shooter) {
  const int needs = needs_to_hit(tables, shot);
  Throw die = d10("to_hit", shooter).needing(needs).read_as([&](int face) { return face >= needs; });
  die.lot = static_cast<int>(shot.weapon);
  return die;
}

ShotResult resolve_shot(const Tables& tables, const Shot& shot, const Victim& victim, Roller shooter, Dice& dice,
                        std::optional<int> face) {
  ShotResult result{
      .to_hit = {face ? *face : dice.roll_one(die_to_hit(tables, shot, shooter)), needs_to_hit(tables, shot)}};
  if (result.to_hit.passed()) {
    result.damage =
        roll_damage(strength_of(tables, shot), tables.firearms[shot.weapon].shieldable, victim, shooter, dice);
  }
  return result;
}

Bursts resolve_bursts(const MachineGunRow& gun, Length range, int bursts, Roller gunner, Dice& dice) {
  const int score = gun.scores[band_of(gun.ranges, range).value()];
  Bursts fired;
  while (std::ssize(fired.faces) < bursts && !fired.jams) {
    const int face = dice.roll_one(d6("burst", gunner).plus(score));
    fired.jams = face <= gun.jams_on && among(fired.faces, face);
    fired.faces.push_back(face);
    if (!fired.jams) fired.hits += std::max(0, face + score);
  }
  return fired;
}

Modifiers<Reason> modifiers_of(const Tables& tables, const Fighter& fighter, bool first_round) {
  Modifiers<Reason> modifiers;
  modifiers.add(fighter.bonus, Reason::skill);
  modifiers.add(tables.blades[fighter.blade].bonus, Reason::weapon);
  if (first_round) modifiers.add(tables.blades[fighter.blade].first_round, Reason::first_round);
  modifiers.add(std::min(fighter.helpers, tables.wounds.most_helpers), Reason::helpers);
  if (fighter.wounded) modifiers.add(tables.wounds.penalty, Reason::wounded);
  if (fighter.edge) modifiers.add(tables.wounds.edge, Reason::edge);
  modifiers.add(fighter.stunt, Reason::stunt);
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

Odds<Health> shot_odds(const Tables& tables, const Shot& shot, const Victim& victim) {
  return Odds<Health>::of([&](Dice& dice) { return resolve_shot(tables, shot, victim, {}, dice).damage.hit; });
}

Odds<Exchange> duel_odds(const Tables& tables, const Duel& duel) {
  return Odds<Exchange>::of([&](Dice& dice) {
    const DuelResult result = resolve_duel(tables, duel, dice);
    return result.winner == 0 ? Exchange{.b = result.hit, .b_captured = result.captures} : Exchange{.a = result.hit};
  });
}

Odds<BurstOutcome> burst_odds(const MachineGunRow& gun, Length range, int bursts) {
  return Odds<BurstOutcome>::of([&](Dice& dice) {
    const Bursts fired = resolve_bursts(gun, range, bursts, {}, dice);
    return BurstOutcome{fired.hits, fired.jams};
  });
}

Odds<Health> fate_odds(const WoundTable& table, const Peril& peril, bool spends_stars) {
  return Odds<Health>::of([&](Dice& dice) { return roll_fate(table, peril, spends_stars, {}, dice).left; });
}

double chance_of(const Throw& die, int needs) {
  return Odds<bool>::of([&](Dice& dice) { return roll_against(die, needs, dice).passed(); })
      .share_where([](bool passed) { return passed; });
}

}  // namespace grapeshot::morvalistan
