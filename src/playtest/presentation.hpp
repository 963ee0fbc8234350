#pragma once

#include "playtest/evening.hpp"
#include "playtest/shards.hpp"

namespace grapeshot {

/// A play-test's results as a reader is shown them: worded, in order, and laid out in tables. The terminal, the HTML
/// page and the Lab each only draw this, so they cannot disagree.
struct Presentation {
  TrialReport report;          ///< It has a section for every batch, even one in which no game was played.
  std::vector<Batch> batches;  ///< The games behind each section.
  bool compares = false;       ///< Whether several values of a setting are compared.
  Board board;                 ///< That of the scenario as it was asked for.
  Board widest_board;          ///< The one with the most sides, since a setting may change their number.
  Digest digest;               ///< That of the first section's games.
};

Presentation presentation_of(const PlaytestResults& results);
/// `experiment` has the search's recipe and scenario.
Presentation presentation_of(const Experiment& experiment, const BalanceReport& balance);

Presentation presentation_of(const Experiment& experiment, const EveningReport& evening);

inline bool has_games(const ReportSection& section) { return !section.exhibits.empty(); }

constexpr std::string_view how_to_watch =
    "Each command saves its game. Open the file from Grapeshot’s front page to replay it.";

}  // namespace grapeshot
