#pragma once

#include "games/morvalistan/situation.hpp"
#include "protocol/order.hpp"

// The `regular` bot. It reads a faction's aims, and knows no faction by name.
namespace grapeshot::morvalistan {

/// The next order of its move, and in the end `end`.
Order regular_move(const Situation& now, SideId side);
/// The next order of its shooting, and in the end `end`.
Order regular_shot(const Situation& now, SideId side);
/// C20: the man that it would replace with the anarchist as this turn begins, or nobody if it would wait.
std::optional<FigureId> regular_anarchist(const Situation& now, SideId side, const FigureIds& candidates);

}  // namespace grapeshot::morvalistan
