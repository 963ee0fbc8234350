#pragma once

#include <functional>
#include <map>

#include "match/link.hpp"
#include "match/replay.hpp"
#include "match/screen.hpp"
#include "match/shelf.hpp"

namespace grapeshot {

StoredMatch summary_of(const std::string& id, const Match& match);

/// An open match and the screens that show it. Every change is on the shelf before any screen hears of it.
class Sitting {
 public:
  Sitting(std::string id, Match match, std::vector<std::string> settings, Shelf& shelf);

  /// The link holds the seat of every person.
  Opened join(Link& link);
  void leave(Link& link) { screens_.erase(&link); }
  bool has(Link& link) const { return screens_.contains(&link); }
  bool empty() const { return screens_.empty(); }
  void announce(const Answer& answer);

  Result<Answer> answer(Link& link, const GiveOrder& ask);
  Result<Answer> answer(Link& link, const GetPreview& ask) const;
  Result<Answer> answer(Link& link, const GetReach& ask) const;
  Result<Answer> answer(Link& link, const Measure& ask) const;
  Result<Answer> answer(Link& link, const Undo& ask);
  Result<Answer> answer(Link& link, const SetStanding& ask);
  Result<Answer> answer(Link& link, const Say& ask);
  Result<Answer> answer(Link& link, const RollFreely& ask);
  Result<Answer> answer(Link& link, const GetFrame& ask);

  /// Plays one order, if a bot is waited for and some screen is ready to hear of it.
  bool play_bot();

 private:
  using Change = std::function<Result<>()>;

  Result<Answer> commit(const Change& change);
  Result<Answer> commit_for(Link& link, SideId side, const Change& change);
  Result<std::unique_ptr<Game>> seen_for(Link& link, SideId side) const;

  std::string id_;
  Match match_;
  std::vector<std::string> settings_;
  Shelf* shelf_;
  std::map<Link*, Screen> screens_;
  Replay replay_;
  bool bots_stalled_ = false;  ///< After a failure they wait for a sign of life, so as not to fail without end.
};

}  // namespace grapeshot
