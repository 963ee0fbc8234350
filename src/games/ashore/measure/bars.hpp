#pragma once

#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

/// Why a figure cannot do something on its crew's card.
enum class Bar : std::uint8_t {
  none,
  another_crew,
  off_the_table,
  unconscious,
  engaged,
  has_moved,
  loaded_to_shoot,
  no_dice_left,
  has_fought,
  watching,
  unarmed,
  has_shot,
  carrying,
  moved_while_empty,
  slow_to_load,
  moved_too_far,
};

/// What may bar one kind of action.
struct BarTo {
  /// For one of the active crew that is up and not engaged.
  Bar (*when_free)(const Situation&, FigureId);

  Bar operator()(const Situation& now, FigureId id) const;
};

extern const BarTo bar_to_moving, bar_to_charging, bar_to_shooting;

/// Those of the active crew that nothing bars.
FigureIds able(const Situation& now, BarTo bar_to);

/// Those of an order's figures that nothing bars, each once; or why there are none.
Result<FigureIds> able_among(const Situation& now, FigureIds figures, BarTo bar_to);

/// An order's target, which must be an enemy of `side` on the table.
Result<FigureId> enemy_target(const Situation& now, SideId side, std::optional<FigureId> target);

}  // namespace grapeshot::ashore
