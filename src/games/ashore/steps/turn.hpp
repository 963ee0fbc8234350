#pragma once

#include "games/ashore/steps/steps.hpp"

namespace grapeshot::ashore {

/// A20: the enemies that the active Character could lead his crew against now.
FigureIds speech_targets(const Situation& now);

/// A20: one for each person who would judge a speech. Empty where a die decides.
std::vector<Ballot> blank_ballots(const Situation& now);

/// An order's `choice` for a move, which is empty at full pace.
std::string choice_for(Pace pace);
Result<Pace> pace_of(const Order& order);

}  // namespace grapeshot::ashore
