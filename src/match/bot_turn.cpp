#include "match/bot_turn.hpp"

#include "bots/bots.hpp"
#include "bots/learners.hpp"
#include "bots/veteran.hpp"
#include "bots/yardsticks.hpp"

namespace grapeshot {

Order BotTurn::decide(const Budget& budget) {
  if (player == Player::regular) return view->regular_order(side);
  if (player == Player::veteran)
    return veterans_decision(*view, scenario->board(), side, dice.below(UINT32_MAX), budget).option.order;
  if (player == Player::beginner) return learners_order(*view, side, beginners_lapses, round_dice, dice);
  if (player == Player::recruit) return learners_order(*view, side, recruits_lapses, round_dice, dice);
  if (player == Player::stand) return stand_order(*view, side);
  if (player == Player::rush) return rush_order(*view, side);
  return random_order(*view, side, dice, scenario->board().table);
}

Budget budget_until(TimePoint deadline, const std::function<TimePoint()>& now) {
  // In most games the time runs out before the nodes do.
  constexpr int nodes = 50'000;
  const TimePoint began = now();
  const auto allowed = std::max(deadline - began, TimePoint::duration{1});
  return {nodes, [=] { return static_cast<int>(std::min(now() - began, allowed) * Budget::whole / allowed); }};
}

std::function<Order()> TurnClock::start(BotTurn turn, int orders, const std::function<TimePoint()>& now) {
  if (turn.player != Player::veteran) return [turn = std::move(turn)]() mutable { return turn.decide(); };
  const TimePoint began = now();
  if (next_ != std::tuple{turn.side, turn.view->round(), orders}) turn_ends_ = began + for_a_turn;
  next_ = {turn.side, turn.view->round(), orders + 1};
  return [turn = std::move(turn), began, left = turn_ends_ - began, now]() mutable {
    // One more share is kept back, since a turn may well run longer than it seems.
    const TimePoint::duration share = left / (orders_left_in_turn(*turn.view, turn.side) + 1);
    return turn.decide(budget_until(began + std::min<TimePoint::duration>(share, for_an_order), now));
  };
}

}  // namespace grapeshot
