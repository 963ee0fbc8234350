#pragma once

#include "games/muskets/situation.hpp"

// What stops a figure from acting, and how to say so.
namespace grapeshot::muskets {

enum class Bar : std::uint8_t {
  none,
  gone,
  wounded,
  suppressed,
  has_attacked,
  steady,
  no_leader,
  mounted,
  in_a_boat,
  no_landing,
  no_retreat
};

using BarTo = Bar (*)(const Situation& now, FigureId id);

/// M12, and M19 for one who is aboard. A suppressed figure is not barred, but may only retreat.
Bar bar_to_moving(const Situation& now, FigureId id);
/// M14
Bar bar_to_retreating(const Situation& now, FigureId id);
/// M19
Bar bar_to_boarding(const Situation& now, FigureId id);
/// M5, M14: also to supporting and reacting.
Bar bar_to_attacking(const Situation& now, FigureId id);
/// M15
Bar bar_to_rallying(const Situation& now, FigureId id);

/// Those of the active side that nothing bars.
FigureIds able(const Situation& now, BarTo bar_to);
/// Those of an order's figures that nothing bars, or why there are none.
Result<FigureIds> able_among(const Situation& now, const FigureIds& figures, BarTo bar_to);

}  // namespace grapeshot::muskets
