#pragma once

#include "bots/stock.hpp"

namespace grapeshot {

constexpr std::int64_t sure_win = 10'000;

/// A weight has a value for the first round, the middle one and the last, in hundredths of the log-odds of winning.
using Weight = std::array<int, 3>;

/// How much each of a weight's values counts, out of `Stocktaking::whole_game`, when so much of the game is `gone`.
std::array<int, 3> blend_at(int gone);

/// By side: its team's worth by the game's weights in data/bots/veteran.toml, in thousandths of the log-odds.
std::vector<std::int64_t> worths_of(const Stocktaking& stock, const std::string& game);

/// By side: its team's chance of winning, out of `sure_win`, given those worths.
std::vector<std::int64_t> chances_from(const Stocktaking& stock, const std::vector<std::int64_t>& worths);
/// The same for a game that is over. A draw is shared.
std::vector<std::int64_t> chances_from(const Stocktaking& stock, const Outcome& outcome);

/// How a side stands, from about -`sure_win` to `sure_win`. It is mostly its chance of winning. The margin counts for a
/// little, or it would stop trying once the result seemed settled.
std::int64_t appraise(const Game& game, const Board& board, SideId side);

/// For a game with secret scores: what the side has gained since `before`, on the same scale. Among several rivals it
/// counts only what is the side's own, since harm to one of them may cost him no points, and may help another.
std::int64_t gain_since(const Stocktaking& before, const Game& game, const Board& board, SideId side);

}  // namespace grapeshot
