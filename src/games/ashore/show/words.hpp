#pragma once

#include <string>

#include "games/ashore/measure/pairing.hpp"
#include "rules/wording.hpp"

namespace grapeshot::ashore {

inline const Wording& wording() {
  static const Wording words{"ashore"};
  return words;
}

/// As the log calls them.
inline std::string words_for(Weapon weapon) { return wording().row_term("weapon", name_of(weapon)); }
inline std::string words_for(Reason reason) { return wording().term("reason", name_of(reason)); }

}  // namespace grapeshot::ashore
