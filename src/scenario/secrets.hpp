#pragma once

#include <optional>

#include "scenario/progress.hpp"

// T26: a seat's view is of a scenario that lacks the secrets, so no scene, preview or bot can give one away.
namespace grapeshot {

/// Whose view it is.
struct Viewer {
  std::optional<SideId> seat;  ///< None for a spectator.
  /// The players there are asked who picks a thing up, and at the end who holds a secret area.
  bool at_real_table = false;

  auto operator<=>(const Viewer&) const = default;
};

/// Takes out other sides' briefings and secret objectives, the events that are not known, and the umpire's notes. Each
/// objective and event leaves a blank in its place, so that the rest keep their numbers.
void conceal(Setup& setup, const Viewer& viewer);

/// Forgets what has come of those, given the setup without them.
void conceal(Progress& progress, const Setup& concealed, const Viewer& viewer);

}  // namespace grapeshot
