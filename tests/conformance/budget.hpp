#pragma once

#include <string>
#include <vector>

#include "rules/scenario.hpp"

// How much of a scenario is played, so that a battle takes about as long to check as a skirmish.
namespace grapeshot::conformance {

/// `wanted`, or GRAPESHOT_CONFORMANCE_GAMES if that is fewer. The sanitizers run about ten times slower, and set it.
std::size_t most_games_for_a_check(std::size_t wanted);

/// Whether that variable is set. Games are then shorter as well as fewer.
bool is_hurried();

/// Whether it is too large to be played through often.
bool is_battle(const Scenario& scenario);

/// 1 for a skirmish. A costly check visits one prompt in this many.
int stride_for(const Scenario& scenario);

/// After this many orders, a costly check leaves a game.
int orders_to_sample(const Scenario& scenario);

/// The setting, if it needs one, that cuts a battle to as many rounds as its figures allow.
std::vector<std::string> cut_to_size(const Scenario& scenario);

}  // namespace grapeshot::conformance
