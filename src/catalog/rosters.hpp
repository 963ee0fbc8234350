#pragma once

#include "rosters/enlist.hpp"

// Reads a roster for a game that is given by name.
namespace grapeshot {

Result<Roster> read_roster(std::string_view game, std::string_view bytes, const Value& scenario = {});
Result<Enlisted> enlist(Value document, const Roster& roster, const Enlistment& where);

/// A few rows of the game's roster, under its usual headings, with commas between the cells.
Result<std::string> sample_roster(std::string_view game);

}  // namespace grapeshot
