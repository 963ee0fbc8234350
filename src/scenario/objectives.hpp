#pragma once

#include <optional>
#include <vector>

#include "scenario/census.hpp"
#include "scenario/progress.hpp"
#include "scenario/sentences.hpp"

// T10: scoring and the end of the game.
namespace grapeshot {

struct Journal;

/// T13, T23: the team with more figures in the area than any other, by the id of its side that has most.
std::optional<SideId> holder_of(const Setup& setup, const Area& area, const Census& census);

/// For each side that plays.
std::vector<Score> scores_of(const Setup& setup, const Progress& progress, const Census& census);

/// A side's points in `scores_of`, without the words.
int points_of(const Setup& setup, const Progress& progress, const Census& census, SideId side);

/// T21: a side that has conceded is beaten.
void mark_conceded(const Progress& progress, std::vector<Score>& scores);

/// Where a side must bring a thing, or its figures, for this objective: as near to `from` as can be.
Point goal_of(const Setup& setup, const Objective& objective, Point from);

/// T15, T27
bool has_reached(const Setup& setup, const Objective& objective, const Base& base);

/// The objective that a side would meet by having the thing on this base.
std::optional<std::size_t> objective_met(const Setup& setup, std::size_t thing, SideId side, const Base& bearer);

/// Pays for the thing and takes it off the table, if its bearer has brought it where his side wants it.
void try_carrying_off(const Setup& setup, Progress& progress, std::size_t thing, SideId side, const Base& bearer,
                      Journal& journal);

/// T13: pays for the areas that are held as a round ends.
void pay_for_areas(const Setup& setup, Progress& progress, const Census& census, Journal& journal);

/// Begins the next round, or reaches the limit.
void next_round(const Setup& setup, Progress& progress, Journal& journal);

/// Both of those.
void end_round(const Setup& setup, Progress& progress, const Census& census, Journal& journal);

// outcome.cpp

/// T23: how many teams have a side that is not beaten.
std::size_t count_unbeaten(const Setup& setup, const std::vector<Score>& scores);

/// For a game that has its `ending`.
Outcome outcome_of(const Setup& setup, const Progress& progress, const Census& census);
Outcome outcome_of(const Setup& setup, const Progress& progress, std::vector<Score> scores,
                   std::string_view round_word = "round");

void announce(const Outcome& outcome, Journal& journal);

}  // namespace grapeshot
