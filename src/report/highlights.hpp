#pragma once

#include "report/narrator.hpp"

namespace grapeshot::report {

/// Something worth a sentence.
struct Highlight {
  Phrase phrase;
  int weight = 0;        ///< About 20 for one figure lost, and 100 for what decides a battle.
  std::size_t line = 0;  ///< Of the log, where it began.
  int first_round = 0;
  int last_round = 0;
  bool is_bloody = false;  ///< Losses are news however often there have been some.
};

/// All that is worth telling of these rounds. The losses that one group dealt another make one highlight between them.
std::vector<Highlight> highlights_of(std::span<const Round> rounds, const Narrator& narrator);

/// Chooses what to tell. A highlight counts for less each time that another like it has been chosen.
class Selector {
 public:
  /// The weightiest few, in the order that they happened. Trifles are taken only if there is next to nothing else.
  std::vector<Highlight> best_of(std::vector<Highlight> highlights, std::size_t most);

 private:
  std::map<const Value*, int> times_chosen_;
};

}  // namespace grapeshot::report
