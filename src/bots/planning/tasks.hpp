#pragma once

#include <vector>

#include "bots/planning/bands.hpp"
#include "bots/planning/errands.hpp"

namespace grapeshot::planning {

/// Something worth doing, whoever is sent.
struct Task {
  Duty duty = Duty::hunt;
  int worth = 0;  ///< In hundredths of a point, with what it would keep from the enemy. For `leave`, of a figure.
  int worth_a_round = 0;  ///< More, for each round that it is held.
  Point at;
  const Area* area = nullptr;
  const Objective* objective = nullptr;
  std::optional<SideId> only_for;  ///< A team-mate could not do it, or does not know of it.
  std::optional<FigureId> figure;
  std::optional<VesselId> deck;  ///< The vessel to take, or that the figure is on.
  int quarry = 0;
  int opposition = 0;  ///< In tenths of a figure: the enemy who could be there.
  std::optional<Subject> subject;

  /// Its goal moves from order to order.
  bool is_moving() const { return figure || deck; }
};

/// All but the hunts, and the carrying home, which is its bearers' alone.
std::vector<Task> objective_tasks(const Position& now, SideId side, const std::vector<Band>& enemies);
/// One for each of the enemies.
void add_hunts(const Position& now, SideId side, const std::vector<Band>& enemies, std::vector<Task>& tasks);
/// Nothing unless the band has a thing that its team wants somewhere.
std::optional<Task> carrying_task(const Position& now, const Band& band);

inline int rounds_left(const Position& now) { return now.setup.rounds - now.progress.round + 1; }

}  // namespace grapeshot::planning
