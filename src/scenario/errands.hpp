#pragma once

#include <optional>
#include <vector>

#include "scenario/position.hpp"

// The `regular` bot's reading of the scenario language, which each game's own tactics ask before they move anybody.
namespace grapeshot {

/// The objectives that a game's own tactics leave to errands, beside stunts, known events and exits.
struct ErrandScope {
  bool things = false;
  bool holds = false;  ///< Those that are secret are always errands.
};

/// Somewhere for a force to go.
struct Errand {
  GroupId force;
  Point to;
  int worth = 0;
  std::optional<FigureId> runner;   ///< If one figure there is enough: the nearest, or the bearer.
  const Objective* exit = nullptr;  ///< If every figure must get there.
  bool arrived = false;             ///< It is to stay where it is.
};

/// Whether any side could have an errand. It is quick, so that other scenarios pay nothing for them.
bool may_have_errands(const Setup& setup, ErrandScope scope);

/// One at most for each of the side's forces. A team's sides share them out, so that two do not go for one.
std::vector<Errand> errands_of(const Position& now, SideId side, ErrandScope scope);

/// Moves that would further an errand, the best first, for those of `movers` who are of its force. The game takes the
/// first that gets anybody anywhere.
std::vector<Order> moves_for(const Position& now, const Errand& errand, const FigureIds& movers);

/// The best stunt that one of `free` could try now, if any is worth a move.
std::optional<Order> best_stunt(const Position& now, SideId side, const FigureIds& free);

/// The places that a side's forces should deploy toward: what it is after, or else the enemy.
Points goals_of(const Position& now, SideId side);

/// Where a stunt's `move` would be of use, if anywhere.
std::optional<Point> goal_for_a_leap(const Position& now, FigureId id, Length length);

}  // namespace grapeshot
