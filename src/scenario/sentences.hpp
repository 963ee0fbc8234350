#pragma once

#include <string>

#include "scenario/setup.hpp"

// Objectives, events and stunts in words, for the table, the editor and the handouts. They look no name up, so they
// serve for a draft too.
namespace grapeshot {

/// Its area, or its edge.
std::string destination_of(const Objective& objective);

/// Its own label, or else a few words on what it asks.
std::string label_of(const Objective& objective);

/// One sentence, with what it is worth.
std::string aim_of(const Objective& objective);

/// As in "When round 4 begins, on a 4+: the Relief Column arrives at the north road."
std::string sentence_of(const EventSetup& event);

std::string sentence_of(const StuntSetup& stunt);

/// The same for the players, who are not told beforehand what will be said.
std::string forecast_of(const EventSetup& event);
std::string forecast_of(const StuntSetup& stunt);

/// What the players are told that the effects will do, which may be nothing.
std::string forecast_of(const Effects& effects);

/// As a question about where figures are, for a trigger that `needs_positions`.
std::string question_of(const Trigger& when);

/// `12" from the west edge and 5" from the north`
std::string words_for_place(Point at);

}  // namespace grapeshot
