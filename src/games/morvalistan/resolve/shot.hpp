#pragma once

#include "games/morvalistan/resolve/harm.hpp"
#include "rules/modifiers.hpp"

// Shooting, on facts alone.
namespace grapeshot::morvalistan {

GRAPESHOT_ENUM(Reason, skill, wounded, cover, weapon, first_round, helpers, edge)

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
ShotResult resolve_shot(const Tables& tables, const Shot& shot, const Victim& victim, Roller shooter, Dice& dice);

struct Bursts {
  Faces faces;
  int hits = 0;
  bool jams = false;
};
/// C10
Bursts resolve_bursts(const MachineGunRow& gun, Length range, int bursts, Roller gunner, Dice& dice);

}  // namespace grapeshot::morvalistan
