#pragma once

#include "games/ashore/measure/aiming.hpp"
#include "protocol/preview.hpp"

// The rolls that an attack would make, and its odds.
namespace grapeshot::ashore {

void forecast_volley(const Situation& now, const Volley& volley, Preview& preview);

/// One round of the active crew's fights, before any chit takes effect.
void forecast_fights(const Situation& now, const std::vector<Fight>& fights, Preview& preview);

}  // namespace grapeshot::ashore
