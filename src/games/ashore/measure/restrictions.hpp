#pragma once

#include "games/ashore/situation.hpp"

// Who may still do what on the active crew's card.
namespace grapeshot::ashore {

enum class Activity : std::uint8_t { move, charge, shoot };

/// For a figure of the active crew.
bool can(const Situation& now, FigureId id, Activity activity);

/// All of the active crew who can.
FigureIds able_to(const Situation& now, Activity activity);

/// Those of an order's figures who can; or why none of them can.
Result<FigureIds> able_among(const Situation& now, FigureIds figures, Activity activity);

}  // namespace grapeshot::ashore
