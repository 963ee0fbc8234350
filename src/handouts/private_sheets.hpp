#pragma once

#include <optional>
#include <string>
#include <vector>

#include "handouts/forces.hpp"
#include "rules/scenario.hpp"

// The sheets that are for one player, or for the umpire.
namespace grapeshot::handouts {

struct PrivateAim {
  std::string label;
  std::string worth;  ///< What it pays in full, or empty if there is no limit.
};
GRAPESHOT_FIELDS(PrivateAim, label, worth)

/// One player's own sheet.
struct SeatSheet {
  Force force;  ///< With its reserves and its hidden figures.
  std::vector<std::string> briefing;
  std::vector<std::string> secret_aims;  ///< Its secret objectives, a sentence each.
  std::vector<PrivateAim> aims;          ///< Its score lines, in a game that keeps them all secret.
  std::string hidden;                    ///< The names of its figures that are on no shared sheet, other than reserves.
  Value own_map;                         ///< Null unless a secret objective has an area that the shared map lacks.
};
GRAPESHOT_FIELDS(SeatSheet, force, briefing, secret_aims, aims, hidden, own_map)

struct UmpireSheet {
  std::vector<std::string> notes;
  std::vector<EventLook> events;
  std::vector<EventLook> all_stunts;
  std::vector<Force> forces;
  Value whole_map;
};
GRAPESHOT_FIELDS(UmpireSheet, notes, events, all_stunts, forces, whole_map)

struct PrivateSheets {
  std::vector<SeatSheet> seats;
  std::optional<UmpireSheet> umpire;
};

/// None for a scenario that has no secret and no event, since the shared sheets then say everything.
PrivateSheets private_sheets_of(const Scenario& scenario, const Game& game, const ForceKeys& keys);

}  // namespace grapeshot::handouts
