#pragma once

#include "playtest/balance.hpp"
#include "playtest/shards.hpp"

namespace grapeshot {

/// What was played, a phrase at a time: the games, the seed, the bots, the settings.
std::vector<std::string> circumstances_of(const Findings& findings);
std::vector<std::string> circumstances_of(const Experiment& experiment, const BalanceReport& balance);

}  // namespace grapeshot
