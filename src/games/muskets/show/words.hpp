#pragma once

#include "games/muskets/state.hpp"
#include "rules/wording.hpp"

namespace grapeshot::muskets {

inline const Wording& wording() {
  static const Wording words{"muskets"};
  return words;
}

/// As the log calls it.
inline std::string weapon_words(Weapon weapon, Period period) {
  if (weapon == Weapon::musket) return wording().term("long_gun", name_of(period));
  return std::string{name_of(weapon)};
}

/// What kind of figure it is, in a play-test's losses.
inline std::string unit_words(const Figure& figure, Period period) {
  if (figure.leader) return "leader";
  return (figure.mounted ? "horse with " : "foot with ") + weapon_words(figure.weapon, period);
}

}  // namespace grapeshot::muskets
