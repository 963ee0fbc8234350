#pragma once

#include "games/morvalistan/resolve/combat.hpp"
#include "games/morvalistan/situation.hpp"

// C12: who fights whom.
namespace grapeshot::morvalistan {

struct Pair {
  std::array<FigureId, 2> figures;
  std::array<int, 2> helpers{};
  bool first_round = true;
};
GRAPESHOT_FIELDS(Pair, figures, helpers, first_round)

inline bool fought_last_turn(const Situation& now, FigureId a, FigureId b) {
  return now[a].foe == b && now[b].foe == a;
}

/// Armed enemies that touch, each two once.
std::vector<std::array<FigureId, 2>> contacts_of(const Situation& now);
/// Last turn's pairs stay together. Somebody who cannot fight back is the second of his pair.
std::vector<Pair> pair_off(const Situation& now);

/// The best of its blades for this round, by its place in the row; nothing for a gun butt or bare hands.
std::optional<std::size_t> best_blade(const Situation& now, FigureId id, bool first_round);
Duel duel_of(const Situation& now, const Pair& pair);

}  // namespace grapeshot::morvalistan
