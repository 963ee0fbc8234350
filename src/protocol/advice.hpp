#pragma once

#include "protocol/order.hpp"
#include "protocol/preview.hpp"

namespace grapeshot {

/// Asks what the veteran would do in this seat, knowing only what the seat knows.
struct GetAdvice {
  static constexpr std::array required{"side"};

  SideId side;
};
GRAPESHOT_FIELDS(GetAdvice, side)

struct Advice {
  Order order;
  Preview preview;
  std::string text;    ///< The order in a few words.
  std::string reason;  ///< One sentence.
};
GRAPESHOT_FIELDS(Advice, order, preview, text, reason)

/// Asks how a finished game was won.
struct GetPostMortem {};
GRAPESHOT_FIELDS(GetPostMortem)

struct Moment {
  int orders = 0;  ///< So many had been given.
  int round = 0;
  std::vector<int> chances;  ///< By side: its team's chance of winning, in hundredths.
};
GRAPESHOT_FIELDS(Moment, orders, round, chances)

GRAPESHOT_ENUM(TurningCause, luck, choice)

struct TurningPoint {
  int orders = 0;  ///< So many had been given before the one that turned the game.
  TurningCause cause = TurningCause::luck;
  SideId side;    ///< Who was lucky, or chose badly.
  int swing = 0;  ///< What it was worth, in hundredths of the chance of winning.
  std::string text;
  std::optional<Advice> better;  ///< For a choice.
};
GRAPESHOT_FIELDS(TurningPoint, orders, cause, side, swing, text, better)

struct PostMortem {
  std::vector<Moment> moments;               ///< From the first prompt to the end. A long game skips some.
  std::vector<TurningPoint> turning_points;  ///< Three at most, the earliest first.
};
GRAPESHOT_FIELDS(PostMortem, moments, turning_points)

}  // namespace grapeshot
