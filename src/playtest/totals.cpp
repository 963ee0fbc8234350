#include "playtest/totals.hpp"

#include <algorithm>

namespace grapeshot {

void Totals::add(const GameRecord& game) {
  ++games;
  orders += game.orders;
  if (game.refused) ++refused_orders;
  digest_sum += Digest{}.add(game.index).add(game.digest).number();
  for (const auto& [clause, count] : game.citations) clauses[clause] += count;
  for (const Player bot : game.bots) ++bots[bot].seats;

  if (!game.outcome) {
    ++unfinished;
    first_unfinished = std::min(game.index, first_unfinished.value_or(game.index));
    return;
  }
  for (std::size_t side = 0; side < sides.size(); ++side) sides[side].points += game.outcome->scores[side].points;
  if (game.outcome->winners.size() != 1) {
    ++draws;
    return;
  }
  const std::size_t winner = game.outcome->winners.front().index();
  ++sides[winner].wins;
  ++bots[game.bots[winner]].wins;
}

}  // namespace grapeshot
