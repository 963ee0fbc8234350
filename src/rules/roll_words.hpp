#pragma once

#include "protocol/real_dice.hpp"

namespace grapeshot {

/// Whether data/GAME/rolls.toml has words for a throw. data/wording.toml explains those files.
bool has_words_for(std::string_view game, const Throw& dice);

/// A throw that has no words goes by its purpose, so that a game is never held up for want of them.
RollLook look_of(std::string_view game, const Throw& dice);

}  // namespace grapeshot
