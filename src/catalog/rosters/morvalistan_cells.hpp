#pragma once

#include "catalog/rosters/cells.hpp"
#include "games/morvalistan/roster.hpp"

namespace grapeshot::rosters {

/// C1-C3: all that a row's own cells say. Its role and rank depend on the rows round it too.
void read_numbers(const Cells& cells, morvalistan::Row& row);

}  // namespace grapeshot::rosters
