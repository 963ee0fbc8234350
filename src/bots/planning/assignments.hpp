#pragma once

#include "bots/planning/ways.hpp"

namespace grapeshot::planning {

struct Assignment {
  std::size_t band = 0, task = 0;
  int worth = 0;             ///< What the band adds to the task.
  bool is_a_gamble = false;  ///< It is a hunt at poor odds.
};

/// A side's reading of the position.
struct Plan {
  std::vector<Band> bands;  ///< Its team's.
  std::vector<Task> tasks;
  std::vector<Assignment> assignments;  ///< The best first.
};

Plan plan_for(const Position& now, SideId side, const Abilities& abilities);

/// In tenths of a round at the party's usual pace, with the way home for a thing that it fetches. Nothing if there is
/// no way.
std::optional<int> time_for(const Position& now, const Abilities& abilities, const Party& party, const Task& task,
                            const Way& way);

}  // namespace grapeshot::planning
