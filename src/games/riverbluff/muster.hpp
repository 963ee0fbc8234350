#pragma once

#include "games/riverbluff/situation.hpp"

namespace grapeshot::riverbluff {

/// Builds the vessels and sets out the figures, or says which of them has no room.
Result<Fixed> muster(const ScenarioFile& file);

}  // namespace grapeshot::riverbluff
