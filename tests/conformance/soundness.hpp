#pragma once

#include "conformance/walk.hpp"

// What must be true of a game, however it came to be where it is. Each fails the test if it is not.
namespace grapeshot::conformance {

/// T10: it is over, and the best unbeaten side has won.
void expect_rightful_end(const Walk& walk);

/// T11: no prompt has just one answer, unless to keep a figure hidden, or a standing one.
void expect_real_questions(const Game& game);

/// Each verb on offer is in the game's list, and each badge has its picture.
void expect_words_declared(const Game& game);

/// The journal has heard of each lost figure once, with its kind, its cause and its place.
void expect_losses_counted(const Walk& walk);

/// Every event has its words and its clause.
void expect_events_told(const Journal& journal);

}  // namespace grapeshot::conformance
