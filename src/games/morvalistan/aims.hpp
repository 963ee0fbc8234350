#pragma once

#include "games/morvalistan/situation.hpp"

// C35: what each aim would pay, were the game to end now.
namespace grapeshot::morvalistan {

struct Attainment {
  int count = 0;
  int needed = 0;  ///< For it to pay in full.
  int points = 0;
};

/// Whether one of an aim's subjects counts toward it just now.
bool counts_for(const Situation& now, const Purpose& aim, FigureId id);
bool counts_for(const Situation& now, const Purpose& aim, ItemId id);
bool counts_for(const Situation& now, const Purpose& aim, BuildingId id);
/// Its subjects just now: of its figures, those that `taken_by` allows; with its items, any wood that has been cut.
FigureIds figures_of(const Situation& now, const Purpose& aim);
ItemIds items_of(const Situation& now, const Purpose& aim);

Attainment attainment_of(const Situation& now, const Purpose& aim);

/// Dead, crippled, captive, or taken off by the referee.
bool is_lost(const Figure& figure);
Census census_of(const Situation& now);
/// Those of factions whose secrets the state does not hold are withheld.
std::vector<Score> scores_of(const Situation& now);
Outcome outcome_of(const Situation& now);

}  // namespace grapeshot::morvalistan
