#pragma once

#include "match/match.hpp"

namespace grapeshot {

/// One rule in a line, as a file of hints has it. data/hints.toml explains the keys.
struct HintEntry {
  static constexpr std::array required{"topic", "title", "clause", "text"};

  std::string topic;
  std::string title;
  std::string clause;
  std::string text;
  std::vector<std::string> offers;
  std::vector<std::string> events;
};
GRAPESHOT_FIELDS(HintEntry, topic, title, clause, text, offers, events)

/// Says which rules matter to a seat just now. The client remembers which of them its player has been told.
class Hints {
 public:
  /// The game's hints and then the table's, with this scenario's numbers in them.
  explicit Hints(const Scenario& scenario);

  const std::vector<HintEntry>& entries() const { return entries_; }
  /// Those that bear on what the prompt offers, or on what its seat has seen happen since its last order. A lesson
  /// brings in one idea at a time, so it has hints only on what has happened, and none beside a new step.
  std::vector<Hint> in_play(const Match& match, const Prompt& prompt) const;

 private:
  std::vector<HintEntry> entries_;
  bool is_a_lesson_ = false;
};

}  // namespace grapeshot
