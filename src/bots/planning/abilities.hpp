#pragma once

#include <functional>
#include <optional>

#include "bots/planning/directive.hpp"

namespace grapeshot::planning {

/// What a game tells the planner of its figures. A game's `Situation::abilities` gives it.
struct Abilities {
  /// About how far a figure goes in a round, while the rest of its side moves too.
  std::function<Length(FigureId)> pace = [](FigureId /*id*/) { return 6_in; };
  std::function<Length(VesselId)> speed = [](VesselId /*id*/) { return 8_in; };
  /// Whether the vessel has room for the figure, and would take it.
  std::function<bool(FigureId, VesselId)> may_board = [](FigureId /*id*/, VesselId /*vessel*/) { return true; };
  /// Whether two sides that score apart are allies for now.
  std::function<bool(SideId, SideId)> allied = [](SideId /*a*/, SideId /*b*/) { return false; };
  int dash_percent = 130;  ///< Of its pace, for a figure that does nothing but hurry.
  int laden_percent = 70;
  bool splits = false;          ///< A force can be in two places.
  std::optional<GroupId> only;  ///< The force whose turn it is, in a game where one acts at a time.
  bool hunts = true;            ///< If not, the game itself chooses which enemies to go after.
  const Directive* directive = nullptr;
};

}  // namespace grapeshot::planning
