#pragma once

#include "saves/recording.hpp"

// A battle report is made from a recording, and so needs no rules: it is the same for every game and for old saves,
// and has no secret that a spectator was not shown. The recording is read into rounds (chronicle.hpp). What happened in
// them is weighed (highlights.hpp) and the weightiest told (story.hpp), in the words of data/report/story.toml and
// data/GAME/story.toml. The text (write_up.hpp) is then set as a page with maps (page.hpp), or for a forum
// (forum_text.hpp).
namespace grapeshot {

/// A copy of all that a report needs, so that any thread may write it.
struct ReportSource {
  Recording recording;
  std::optional<Outcome> outcome;
  std::vector<Luck> luck;          ///< By side, once it is over.
  std::vector<std::string> names;  ///< The players' names by side, as far as they are known.
};

/// The match must keep frames.
ReportSource report_source(const Match& match);

/// The same game always gets the same report. A recording that does not hold together is refused.
Result<BattleReport> battle_report(const ReportSource& source);

}  // namespace grapeshot
