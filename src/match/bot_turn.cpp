#include "match/bot_turn.hpp"

#include "bots/bots.hpp"

namespace grapeshot {

Order BotTurn::decide() {
  if (player != Player::random) return view->regular_order(side);
  return random_order(*view, side, whims, scenario->board().table);
}

}  // namespace grapeshot
