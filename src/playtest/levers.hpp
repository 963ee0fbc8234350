#pragma once

#include <string>
#include <vector>

#include "rules/scenario.hpp"

namespace grapeshot {

/// A whole-number setting, and one way to move it.
struct Lever {
  std::string name;
  int now = 0;
  int limit = 0;  ///< The farthest that is worth trying.
};

/// The settings that are likeliest to take wins from one side's team and give them to another's: numbers of figures,
/// objectives' points, rounds and arrival times.
std::vector<Lever> levers_of(const Scenario& scenario, SideId leader, SideId trailer);

}  // namespace grapeshot
