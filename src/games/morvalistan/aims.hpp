#pragma once

#include "games/morvalistan/situation.hpp"

// C35: what each aim would pay, were the game to end now.
namespace grapeshot::morvalistan {

struct AimProgress {
  int count = 0;
  int needed = 0;  ///< For it to pay in full.
  int points = 0;
};

/// Fills in `aims` and `sacrifice`, once everything has been set out. An aim that picks out nothing is refused.
Result<> pick_subjects(Fixed& fixed);

/// Whether one of an aim's subjects counts toward it just now.
bool counts_for(const Situation& now, const FactionAim& aim, FigureId id);
bool counts_for(const Situation& now, const FactionAim& aim, ItemId id);
bool counts_for(const Situation& now, const FactionAim& aim, BuildingId id);
/// Its subjects just now: of its figures, those that `taken_by` allows; with its items, any wood that has been cut.
FigureIds figures_of(const Situation& now, const FactionAim& aim);
ItemIds items_of(const Situation& now, const FactionAim& aim);

AimProgress progress_of(const Situation& now, const FactionAim& aim);

Census census_of(const Situation& now);
/// Those of factions whose secrets the state does not hold are withheld.
std::vector<Score> scores_of(const Situation& now);
Outcome outcome_of(const Situation& now);

}  // namespace grapeshot::morvalistan
