#pragma once

#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

Scene scene_of(const Situation& now);

}  // namespace grapeshot::ashore
