#pragma once

#include "rules/scenario.hpp"

namespace grapeshot::conformance {

/// Fails the test if any base overlaps another, leaves the table or stands where it may not.
void expect_sound_bases(const Game& game);

}  // namespace grapeshot::conformance
