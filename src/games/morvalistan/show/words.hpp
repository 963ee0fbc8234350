#pragma once

#include "games/morvalistan/situation.hpp"
#include "rules/wording.hpp"

namespace grapeshot::morvalistan {

inline const Wording& wording() {
  static const Wording words{"morvalistan"};
  return words;
}

template <class Enum>
std::string term(std::string_view section, Enum key) {
  return wording().term(section, name_of(key));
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

}  // namespace grapeshot::morvalistan
