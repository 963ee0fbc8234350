#pragma once

#include "games/treasure/resolve/rolls.hpp"
#include "rules/wording.hpp"

namespace grapeshot::treasure {

inline const Wording& wording() {
  static const Wording words{"treasure"};
  return words;
}

/// `sea dogs`
inline std::string troops_words(Troops troops) { return wording().term("troops", name_of(troops)); }

/// `a small pile`
inline std::string pile_words(Find pile) { return wording().term("pile", name_of(pile)); }

}  // namespace grapeshot::treasure
