#pragma once

#include "bots/rollout.hpp"
#include "protocol/advice.hpp"

namespace grapeshot {

/// Puts words to an option for a player. `view` is the game as its side sees it.
Advice advice_for(const Option& option, const Game& view);

}  // namespace grapeshot
