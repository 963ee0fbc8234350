#include "playtest/play_out.hpp"

#include <algorithm>
#include <limits>

namespace grapeshot {

int order_cap(const Scenario& scenario) {
  constexpr std::int64_t most_for_a_figure_in_a_round = 100;
  const std::int64_t figures = figures_in(scenario.board());
  const std::int64_t cap = most_for_a_figure_in_a_round * figures * scenario.set_up()->scene().rounds;
  return static_cast<int>(std::min<std::int64_t>(cap, std::numeric_limits<int>::max()));
}

int figures_in(const Board& board) {
  int figures = 0;
  for (const SideLook& side : board.sides) figures += side.figures;
  return figures;
}

Result<> play_out(Match& match, int most_orders, const Budget& budget) {
  while (match.orders() < most_orders && match.bot_to_play()) {
    if (auto played = match.play_bot(budget); !played) return played;
  }
  return {};
}

}  // namespace grapeshot
