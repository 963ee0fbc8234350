#pragma once

#include "games/muskets/situation.hpp"

namespace grapeshot::muskets {

Scene scene_of(const Situation& now);

}  // namespace grapeshot::muskets
