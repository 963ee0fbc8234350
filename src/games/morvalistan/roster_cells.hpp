#pragma once

#include "games/morvalistan/roster.hpp"
#include "rosters/cells.hpp"

namespace grapeshot::morvalistan {

/// C1-C3: all that a row's own cells say. Its role and rank depend on the rows round it too.
void read_numbers(const rosters::Cells& cells, Row& row);

}  // namespace grapeshot::morvalistan
