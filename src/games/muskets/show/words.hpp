#pragma once

#include "games/muskets/tables.hpp"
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

}  // namespace grapeshot::muskets
