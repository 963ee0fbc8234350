#pragma once

#include "games/ashore/situation.hpp"
#include "rules/sight.hpp"

namespace grapeshot::ashore {

Scene scene_of(const Situation& now);
Sight sight_of(const Situation& now, FigureId id);

}  // namespace grapeshot::ashore
