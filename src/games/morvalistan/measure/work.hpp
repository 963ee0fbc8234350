#pragma once

#include "games/morvalistan/situation.hpp"

// C22, C23, C27-C31: what a figure can do where it stands.
namespace grapeshot::morvalistan {

/// Figures that are set to one task.
struct WorkParty {
  SideId side;
  Task task;
  FigureIds figures;
};

/// One item, and those who pick it up.
struct Lift {
  ItemId item;
  FigureIds bearers;
};

ItemIds jewels_in(const Situation& now, ItemId idol);

/// On its feet, steady, out of melee and with its hands free.
bool has_free_hands(const Situation& now, FigureId id);
/// Whether it could be at this task just now. Healing is a contact action, and is not asked of this.
bool can_work(const Situation& now, FigureId id, const Task& task);
/// Every task that there is, wherever it is.
std::vector<Task> tasks_of(const Situation& now);
/// C30
int needs_to_light(const Situation& now, FigureId id);
/// C23: the side's cutters, in parties that work near one another.
std::vector<FigureIds> cutting_parties(const Situation& now, SideId side);

/// C16: whether a healer of this side could try.
bool is_patient_of(const Situation& now, FigureId id, SideId side);

int bearers_needed(const Situation& now, ItemKind kind);
bool can_lift(const Situation& now, FigureId id, ItemId item);
/// As many items of this kind as these figures can pick up from where they stand.
std::vector<Lift> lifts_by(const Situation& now, const FigureIds& figures, ItemKind kind);

}  // namespace grapeshot::morvalistan
