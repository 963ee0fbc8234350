#pragma once

#include "games/morvalistan/measure/moving.hpp"

// Orders that take figures into contact with another, to do something there.
namespace grapeshot::morvalistan {

/// `charge` is at an enemy's fighter, `betray` at anybody else's, and `catch_hold` at somebody unarmed or crippled.
/// `seize` takes livestock, or another's unguarded captive; `free` makes a guest of such a captive, or of a civilian.
GRAPESHOT_ENUM(ContactAction, charge, betray, catch_hold, seize, free, heal, give)

constexpr bool is_charge(ContactAction action) { return action <= ContactAction::betray; }
constexpr bool is_attack(ContactAction action) { return action <= ContactAction::catch_hold; }

struct Meeting {
  FigureId figure, target;
};

struct Approach {
  ContactAction action = ContactAction::charge;
  March march;
  /// Who ends in contact with whom. A figure appears once, unless it frees or seizes several captives.
  std::vector<Meeting> meetings;
};

/// Whether they touch or share a deck, where everybody is within reach for anything but a fight.
bool can_get_at(const Situation& now, FigureId id, FigureId target);
/// Whether the side could send somebody to do this to that figure, were it near enough.
bool is_target_for(const Situation& now, ContactAction action, SideId side, FigureId target);
/// Whether this figure can take such an action just now. One that has moved must be in contact already.
bool can_take(const Situation& now, ContactAction action, FigureId id);

/// For figures that can all take the action. Those that are too far off are left out, and the others also make for like
/// targets near the one named. Nothing if nobody gets into contact.
std::optional<Approach> approach(const Situation& now, ContactAction action, const FigureIds& figures, FigureId target);
/// Whether `approach` would give something, found more quickly.
bool can_approach(const Situation& now, ContactAction action, const FigureIds& figures, FigureId target);

/// The faction that the action would make an enemy of, if it is not one yet (C5).
std::optional<SideId> wronged_by(const Situation& now, ContactAction action, SideId side, FigureId target);

}  // namespace grapeshot::morvalistan
