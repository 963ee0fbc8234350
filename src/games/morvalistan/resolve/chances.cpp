#include "games/morvalistan/resolve/chances.hpp"

namespace grapeshot::morvalistan {

Odds<Health> shot_odds(const Tables& tables, const Shot& shot, const Victim& victim) {
  return Odds<Health>::of([&](Dice& dice) { return resolve_shot(tables, shot, victim, {}, dice).damage.hit; });
}

Odds<Exchange> duel_odds(const Tables& tables, const Duel& duel) {
  return Odds<Exchange>::of([&](Dice& dice) {
    const DuelResult result = resolve_duel(tables, duel, dice);
    return result.winner == 0 ? Exchange{.b = result.hit, .b_captured = result.captures} : Exchange{.a = result.hit};
  });
}

Odds<Raking> burst_odds(const MachineGunRow& gun, Length range, int bursts) {
  return Odds<Raking>::of([&](Dice& dice) {
    const Bursts fired = resolve_bursts(gun, range, bursts, {}, dice);
    return Raking{fired.hits, fired.jams};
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
