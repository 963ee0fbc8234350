#pragma once

#include "base/text.hpp"
#include "games/treasure/situation.hpp"
#include "rules/sight.hpp"
#include "rules/wording.hpp"

namespace grapeshot::treasure {

Scene scene_of(const Situation& now);
Sight sight_of(const Situation& now, FigureId id);

/// I6: what a card would give each of a side's units that has yet to act.
std::vector<std::string> notes_on(const Situation& now, SideId side, Card card);

inline const Wording& wording() {
  static const Wording words{"treasure"};
  return words;
}

/// `sea dogs`
inline std::string troops_words(Troops troops) { return wording().row_term("troops", name_of(troops)); }

/// `a small pile`
inline std::string pile_words(Find pile) { return wording().term("pile", name_of(pile)); }

/// `Sea dogs dig`
inline std::string summary_of(const Situation& now, GroupId unit, const std::string& doing) {
  return capitalised(troops_words(now[unit].troops) + " " + doing);
}

}  // namespace grapeshot::treasure
