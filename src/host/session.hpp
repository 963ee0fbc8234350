#pragma once

#include <functional>
#include <map>

#include "host/connection.hpp"
#include "host/feed.hpp"
#include "host/platform.hpp"
#include "services/services.hpp"

namespace grapeshot {

StoredMatch summary_of(const std::string& id, const Match& match, const MatchAccess& access);

/// An open match and the screens that show it. Every change is stored before any screen hears of it.
class MatchSession {
 public:
  /// A client that has the match open.
  struct Participant {
    SignedIn identity;
    Screen screen;
    Feed feed;
    Digest attendance;           ///< A hash of the attendance as it was last sent.
    bool behind = false;         ///< Whether it has missed updates because it was not reading them.
    std::optional<Digest> once;  ///< The `once` key of the request being answered.
  };

  MatchSession(std::string id, Match match, std::vector<std::string> settings, MatchAccess access,
               const Platform& platform);

  const Match& match() const { return match_; }
  const MatchAccess& access() const { return access_; }
  const std::vector<std::string>& settings() const { return settings_; }

  Opened join(Connection& connection, const SignedIn& identity, const OpenMatch& ask);
  void leave(Connection& connection);
  Participant& participant(Connection& connection) { return participants_.at(&connection); }
  /// Whether it can be closed: nobody has it open, and no bot is thinking.
  bool idle() const { return participants_.empty() && !thinking_; }
  void catch_up(Connection& connection);
  bool has_done(Digest once) const;

  // Viewing and playing, in session_play.cpp.
  Result<Answer> answer(Participant& participant, const GiveOrder& ask);
  Result<Answer> answer(Participant& participant, const GetPreview& ask) const;
  Result<Answer> answer(Participant& participant, const GetReach& ask) const;
  Result<Answer> answer(Participant& participant, const Measure& ask) const;
  Result<Answer> answer(Participant& participant, const GetSight& ask) const;
  Result<Answer> answer(Participant& participant, const SetStanding& ask);
  Result<Answer> answer(Participant& participant, const TypeDice& ask);
  Result<Answer> answer(Participant& participant, const SetDice& ask);
  Result<Answer> answer(Participant& participant, const Say& ask);
  Result<Answer> answer(Participant& participant, const RollFreely& ask);
  Result<Answer> answer(Participant& participant, const Ping& ask);
  Result<Answer> answer(Participant& participant, const ShowSeat& ask);
  Result<Answer> answer(Participant& participant, const SetName& ask);

  // Requests that need consent, the referee or the host, in session_authority.cpp.
  Result<Answer> answer(Participant& participant, const Undo& ask);
  Result<Answer> answer(Participant& participant, const AnswerProposal& ask);
  Result<Answer> answer(Participant& participant, const Overrule& ask);
  Result<Answer> answer(Participant& participant, const GetEvents& ask) const;
  Result<Answer> answer(Participant& participant, const GoBack& ask);
  Result<Answer> answer(Participant& participant, const GetLinks& ask) const;
  Result<Answer> answer(Participant& participant, const RenewLink& ask);
  Result<Answer> answer(Participant& participant, const SetSeat& ask);
  Result<Answer> note_continued();
  Result<Answer> drop_next_leg();

  /// If the request may take the game back, how many orders would be kept. Replaying to that point is slow, so the
  /// router does it on another thread first.
  std::optional<int> way_back(const Participant& participant, const Undo& ask) const;
  std::optional<int> way_back(const Participant& participant, const AnswerProposal& ask) const;
  static std::optional<int> way_back(const Participant& participant, const GoBack& ask);
  std::optional<int> way_back(const Participant& participant, const SetSeat& ask) const;
  bool knows_way_back(int orders) const { return way_back_ && way_back_->orders == orders; }
  /// Keeps the result of that replay. It is discarded if the prompt offset has changed since the replay began.
  void keep_way_back(const Match::Checkpoint& found, int prompt_offset);

  // Slow answers, for the executor.
  Result<Job> job_for(const Participant& participant, const GetAdvice& ask) const;
  Result<Job> job_for(const Participant& participant, const GetPostMortem& ask) const;

  /// A decision for the executor, if a bot is waited for and none is thinking. `finish_bot` must follow.
  std::optional<std::function<Order()>> start_bot();
  /// The order is dropped if the game has changed meanwhile.
  void finish_bot(const Result<Order>& decision);

 private:
  using Change = std::function<Result<>()>;

  /// `participant` is whoever asked for it, if anybody did. `back_to` is as `way_back` gives it.
  Result<Answer> commit(const Participant* participant, const Change& change, std::optional<int> back_to = {});
  Result<> store(bool was_over);
  void tell_all();
  void tell_all_who_is_here();
  void tell(Connection& connection, Participant& participant, Views& views);
  void tell_company(Connection& connection, Participant& participant);

  SideIds seats_of(const SignedIn& identity) const;
  Attendance attendance_for(const Participant& participant) const;
  /// Changes whenever play moves on or goes back, or a seat changes hands.
  Digest state_digest() const;
  static bool may_referee(Role role) { return role == Role::host || role == Role::referee; }
  static bool referees(const Participant& participant) { return may_referee(participant.identity.role); }
  static Result<> check_referee(const Participant& participant);
  Result<> check_plays(const Participant& participant, SideId side) const;
  Result<> check_speaks_for(const Participant& participant, std::optional<SideId> side) const;
  Result<std::unique_ptr<Game>> seen_for(const Participant& participant, SideId side) const;
  Result<> check_may_answer(const Participant& participant, SideId side) const;
  Order in_games_terms(Order order) const;

  std::optional<Proposal> proposal() const;
  Result<> go_back_if_agreed();

  std::string id_;
  Match match_;
  std::vector<std::string> settings_;
  MatchAccess access_;
  const Platform* platform_;
  std::map<Connection*, Participant> participants_;
  std::optional<Match::Checkpoint> way_back_;
  TurnClock clock_;
  std::optional<Digest> thinking_;  ///< The `state_digest` of the position that a bot is thinking about.
  bool bots_stalled_ = false;       ///< After a failure, bots wait for a client to act, so as not to fail in a loop.
};

}  // namespace grapeshot
