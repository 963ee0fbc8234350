#include "games/morvalistan/resolve/shot.hpp"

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

ShotResult resolve_shot(const Tables& tables, const Shot& shot, const Victim& victim, Roller shooter, Dice& dice) {
  ShotResult result{.to_hit = roll_against(d10("to_hit", shooter), needs_to_hit(tables, shot), dice)};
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

}  // namespace grapeshot::morvalistan
