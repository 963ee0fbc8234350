#pragma once

#include <vector>

#include "scenario/setup.hpp"

// The colours and emblems that tell sides apart.
namespace grapeshot {

/// Each side's name and look. One that asks for no colour or emblem has the one for its place in the list, unless
/// another side has asked for that; it then has the first that nobody has.
std::vector<SideLook> looks_of(const std::vector<SideSetup>& sides);

/// Adds a side that the rules play. In place of a colour or emblem that is taken, it has the last that is not.
void add_other_side(Board& board, SideLook look);

}  // namespace grapeshot
