#pragma once

#include "games/treasure/situation.hpp"

namespace grapeshot::treasure {

/// Lays the table of a file that has been checked, and sets out the units of the sides that play.
Result<Fixed> muster(ScenarioFile file);

}  // namespace grapeshot::treasure
