#pragma once

#include "rules/game.hpp"

namespace grapeshot {

constexpr std::int64_t sure_win = 10'000;

/// How a side stands against the others, from -`sure_win` to `sure_win`. It reads only the scene, with the weights of
/// data/bots/veteran.toml, and so knows no game's rules.
std::int64_t appraise(const Game& game, const Board& board, SideId side);

}  // namespace grapeshot
