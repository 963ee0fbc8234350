#pragma once

#include <map>
#include <string>

#include "playtest/batch.hpp"

namespace grapeshot {

/// What a side's bot did about one objective in a game.
struct Effort {
  std::optional<int> rounds_needed;  ///< As it began. None if there was no way there.
  int rounds_sent = 0;               ///< In how many rounds somebody was making for it.
  int enemies = 0;                   ///< The most that stood in the way in those rounds.
};

/// One of a play-test's games, played again and watched closely.
struct Study {
  std::int64_t index = 0;
  std::map<std::string, bool> has_fought;                    ///< For each force with arms, by its name and its side's.
  std::map<std::pair<SideId, std::string>, Effort> efforts;  ///< By the objective's label.
  int rounds = 0;
  int last_round_that_counted = 0;  ///< In which a score changed or a figure was lost.
};

Study study_game(const Batch& batch, std::int64_t index);

}  // namespace grapeshot
