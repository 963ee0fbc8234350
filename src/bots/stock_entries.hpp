#pragma once

#include "bots/planning/ledger.hpp"

namespace grapeshot {

// What is entered in the ledger of every game.

/// stock_of_forces.cpp. The figures that can fight, and how they are placed against the enemy.
void enter_forces(const planning::Survey& survey, planning::Ledger& ledger);

/// stock_of_threats.cpp. What each figure could do to the nearest enemies. It counts apart for those who are `to_act`.
void enter_threats(const planning::Survey& survey, const SideIds& to_act, planning::Ledger& ledger);

/// stock_of_objectives.cpp. The points that have been scored, and the prospects of more.
void enter_objectives(const Position& now, const planning::Abilities& abilities, planning::Ledger& ledger);

inline bool has_joined(const CountedFigure& figure) {
  return figure.on_strength && figure.where != Whereabouts::to_come;
}

inline bool can_fight(const CountedFigure& figure) {
  return figure.is_on_table() && figure.on_strength && figure.obeys;
}

}  // namespace grapeshot
