#pragma once

#include "games/morvalistan/resolve/harm.hpp"
#include "odds/odds.hpp"

// Shots and blows, on facts alone.
namespace grapeshot::morvalistan {

constexpr int highest_face = 10;

/// The band that a range falls in, if the weapon reaches so far.
std::optional<std::size_t> band_of(const ByBand<Length>& ranges, Length range);
Length reach_of(const ByBand<Length>& ranges);

/// One shot from within range.
struct Shot {
  Firearm weapon = Firearm::rifle;
  Length range;
  int bonus = 0;
  bool wounded = false;
  bool cover = false;
  int stunt = 0;  ///< T29
};

/// C6
Modifiers<Reason> modifiers_of(const Tables& tables, const Shot& shot);
/// The face needed, which may be more than the die has.
int needs_to_hit(const Tables& tables, const Shot& shot);
/// C7
int strength_of(const Tables& tables, const Shot& shot);

struct ShotResult {
  Check to_hit;
  Damage damage;
};
Throw die_to_hit(const Tables& tables, const Shot& shot, Roller shooter);
/// `face` is that die's, if it has been rolled already.
ShotResult resolve_shot(const Tables& tables, const Shot& shot, const Victim& victim, Roller shooter, Dice& dice,
                        std::optional<int> face = {});

struct Bursts {
  Faces faces;
  int hits = 0;
  bool jams = false;
};
/// C10
Bursts resolve_bursts(const MachineGunRow& gun, Length range, int bursts, Roller gunner, Dice& dice);

// C12, C13: a round of melee.

struct Fighter {
  Blade blade = Blade::unarmed;
  int bonus = 0;
  Victim body;
  bool wounded = false;
  int helpers = 0;
  bool edge = false;
  bool harmless = false;  ///< It defends itself, but a win does nothing.
  bool captures = false;  ///< C25: a win takes the other captive.
  int stunt = 0;          ///< T29
};

struct Duel {
  std::array<Fighter, 2> fighters;
  bool first_round = false;
};

Modifiers<Reason> modifiers_of(const Tables& tables, const Fighter& fighter, bool first_round);

struct DuelResult {
  std::array<int, 2> faces{};
  std::array<int, 2> scores{};
  std::optional<std::size_t> winner;
  Parry parry;
  int damage = 0;
  Health hit = Health::unhurt;
  bool stuns = false;
  bool captures = false;
};

DuelResult resolve_duel(const Tables& tables, const Duel& duel, Dice& dice);

// The odds that previews and questions share.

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

struct BurstOutcome {
  int hits = 0;
  bool jams = false;
};
GRAPESHOT_FIELDS(BurstOutcome, hits, jams)
Odds<BurstOutcome> burst_odds(const MachineGunRow& gun, Length range, int bursts);

Odds<Health> fate_odds(const WoundTable& table, const Peril& peril, bool spends_stars);

/// That the die passes, from 0 to 1.
double chance_of(const Throw& die, int needs);

}  // namespace grapeshot::morvalistan
