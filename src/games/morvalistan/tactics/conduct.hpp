#pragma once

#include "games/morvalistan/tactics/commands.hpp"
#include "games/morvalistan/tactics/parties.hpp"

// The next order for each kind of party, or nothing once it has had all that it needs this turn.
namespace grapeshot::morvalistan::tactics {

/// In helm.cpp.
Command steer(const Outlook& view, const Parties& parties);
/// For a squad aboard, which stays there until it is time.
Command land(const Outlook& view, const Parties& parties, const Squad& squad);

/// In squads.cpp.
Command lead(const Outlook& view, const Parties& parties, const Squad& squad);
Command advance(const Outlook& view, const Squad& squad, Point to);

/// In chores.cpp.
Command labour(const Outlook& view, const Squad& squad);
Command conduct(const Outlook& view, const Convoy& convoy);
Command officiate(const Outlook& view, FigureId priest);
Command hide(const Outlook& view, const FigureIds& helpers);
Command tend_the_hurt(const Outlook& view);

/// In diplomacy.cpp.
Command parley(const Outlook& view);
Command hand_over(const Outlook& view);

}  // namespace grapeshot::morvalistan::tactics
