#pragma once

#include "games/ashore/tactics/mission.hpp"
#include "protocol/order.hpp"

namespace grapeshot::ashore {

struct Attack {
  Order order;
  int gain = 0;  ///< In thousandths of a dog killed, less what the enemy can be expected to do in return.
};

/// The best volley that these could fire, if there is one worth the answer that it would draw.
std::optional<Attack> best_volley(const Situation& now, const FigureIds& shooters, const Mission& mission);

/// The best charge or call on Pirate Fury, if the odds are good enough for this mission.
std::optional<Attack> best_charge(const Situation& now, const Mission& mission);

}  // namespace grapeshot::ashore
