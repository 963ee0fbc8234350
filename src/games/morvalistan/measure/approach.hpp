#pragma once

#include "games/morvalistan/measure/moving.hpp"

// Orders that take figures into contact with another, to do something there.
namespace grapeshot::morvalistan {

/// `charge` is at an enemy's fighter, `betray` at anybody else's, and `catch_hold` at somebody unarmed or crippled.
/// `seize` takes livestock, or another's unguarded captive; `free` makes a guest of such a captive, or of a civilian.
GRAPESHOT_ENUM(ContactAction, charge, betray, catch_hold, seize, free, heal, give)

struct Approach {
  ContactAction contact_action = ContactAction::charge;
  March march;
  /// Who ends in contact with whom. A figure appears once, unless it frees or seizes several captives.
  std::vector<std::array<FigureId, 2>> meetings;
};

/// Whether the side could send somebody to do this to that figure, were it near enough.
bool is_object_of(const Situation& now, ContactAction contact_action, SideId side, FigureId target);
/// Whether this figure can take such an action just now. One that has moved must be in contact already.
bool can_go_on(const Situation& now, ContactAction contact_action, FigureId id);

/// The figures must all be able to go on it. Those that are too far off are left out, and the others also make for
/// like targets near the one named. Nothing if nobody gets into contact.
std::optional<Approach> approach(const Situation& now, ContactAction contact_action, const FigureIds& figures,
                                 FigureId target);
/// Whether `approach` would give something, found more quickly.
bool can_approach(const Situation& now, ContactAction contact_action, const FigureIds& figures, FigureId target);

/// The faction that the action would make an enemy of, if it is not one yet (C5).
std::optional<SideId> wronged_by(const Situation& now, ContactAction contact_action, SideId side, FigureId target);

}  // namespace grapeshot::morvalistan
