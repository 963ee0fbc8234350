#include "match/bot_turn.hpp"

#include "bots/bots.hpp"
#include "bots/yardsticks.hpp"

namespace grapeshot {

Order BotTurn::decide(const Budget& budget) {
  if (player == Player::regular) return view->regular_order(side);
  if (player == Player::veteran) return veteran_order(*view, scenario->board(), side, dice.below(UINT32_MAX), budget);
  if (player == Player::stand) return stand_order(*view, side);
  if (player == Player::rush) return rush_order(*view, side);
  return random_order(*view, side, dice, scenario->board().table);
}

Budget budget_at_the_table(const std::function<TimePoint()>& now) {
  constexpr std::chrono::seconds allowed{1};
  // In most games the second runs out before the nodes do. The count also sets how many orders are tried.
  constexpr int nodes = 50'000;
  return {nodes, [=, began = now()] {
            return static_cast<int>(std::min<TimePoint::duration>(now() - began, allowed) * Budget::whole / allowed);
          }};
}

}  // namespace grapeshot
