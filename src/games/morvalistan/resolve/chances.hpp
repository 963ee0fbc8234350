#pragma once

#include "games/morvalistan/resolve/melee.hpp"
#include "odds/odds.hpp"

// The odds that previews and questions share.
namespace grapeshot::morvalistan {

/// Of the hit, before fate.
Odds<Health> shot_odds(const Tables& tables, const Shot& shot, const Victim& victim);

/// The hit that each takes, before fate.
struct Exchange {
  Health a = Health::unhurt;
  Health b = Health::unhurt;
  bool b_captured = false;
};
GRAPESHOT_FIELDS(Exchange, a, b, b_captured)
Odds<Exchange> duel_odds(const Tables& tables, const Duel& duel);

struct Raking {
  int hits = 0;
  bool jams = false;
};
GRAPESHOT_FIELDS(Raking, hits, jams)
Odds<Raking> burst_odds(const MachineGunRow& gun, Length range, int bursts);

Odds<Health> fate_odds(const WoundTable& table, const Peril& peril, bool spends_stars);

/// That the die passes, from 0 to 1.
double chance_of(const Throw& die, int needs);

}  // namespace grapeshot::morvalistan
