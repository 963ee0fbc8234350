#pragma once

#include "games/morvalistan/resolve/combat.hpp"
#include "games/morvalistan/situation.hpp"
#include "rules/show.hpp"
#include "rules/wording.hpp"

namespace grapeshot::morvalistan {

inline const Wording& wording() {
  static const Wording words{"morvalistan"};
  return words;
}

template <class Enum>
std::string term(std::string_view section, Enum key) {
  return own_number(key) == 0 ? wording().term(section, name_of(key)) : wording().row_term(section, name_of(key));
}

/// `Askari 1 and 3 more`
inline std::string party_in_words(const Situation& now, const FigureIds& figures) {
  const std::string first = now.name(figures.front());
  return figures.size() == 1 ? first : first + " and " + std::to_string(figures.size() - 1) + " more";
}

/// Tells apart things of one name, by the set-up map's scale.
inline std::string place_in_words(Point at) {
  const auto whole = [](Length length) { return to_words(Length::from_inches(length.thou() / Length::per_inch)); };
  return whole(at.x) + " from the west edge, " + whole(at.y) + " from the north";
}

inline std::vector<Modifier> labelled(const Modifiers<Reason>& modifiers) {
  return modifiers.labelled([](Reason reason) { return term("reason", reason); });
}

/// Adds the chance that the figure is `left` in each state that is worse than the one it is in.
inline void add_harm(const Situation& now, Preview& preview, FigureId id, const Odds<Health>& left, bool welcome) {
  for (const Health state : {Health::wounded, Health::crippled, Health::dead}) {
    const double share = left.share_where([&](Health it) { return it == state; });
    if (state > now[id].health) add_chance(preview, now.name(id) + " " + term("harmed", state), share, welcome);
  }
}

inline std::string war_warning(const Situation& now, SideId side, SideId other) {
  if (now.are_friends(other, side) || !now.is_faction(other) || now.at_war(side, other)) return {};
  return "This makes an enemy of " + now.name(other) + ".";
}

}  // namespace grapeshot::morvalistan
