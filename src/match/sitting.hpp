#pragma once

#include <functional>
#include <map>

#include "match/feed.hpp"
#include "match/link.hpp"
#include "match/premises.hpp"

namespace grapeshot {

StoredMatch summary_of(const std::string& id, const Match& match, const Club& club);

/// An open match and the screens that show it. Every change is on the shelf before any screen hears of it.
class Sitting {
 public:
  /// A link that has the match open.
  struct Guest {
    SignedIn pass;
    Screen screen;
    Feed feed;
    Digest company;              ///< As it was last sent.
    bool behind = false;         ///< It has been passed over, because it was not reading.
    std::optional<Digest> once;  ///< The key of the request that is being answered.
  };

  Sitting(std::string id, Match match, std::vector<std::string> settings, Club club, const Premises& premises);

  const Match& match() const { return match_; }
  const Club& club() const { return club_; }
  const std::vector<std::string>& settings() const { return settings_; }

  Opened join(Link& link, const SignedIn& pass, const OpenMatch& ask);
  void leave(Link& link);
  Guest& guest(Link& link) { return guests_.at(&link); }
  /// Whether it can be closed: nobody has it open, and no bot is thinking.
  bool idle() const { return guests_.empty() && !thinking_; }
  void catch_up(Link& link);
  bool has_done(Digest once) const;

  // Looking and playing: requests.cpp.
  Result<Answer> answer(Guest& guest, const GiveOrder& ask);
  Result<Answer> answer(Guest& guest, const GetPreview& ask) const;
  Result<Answer> answer(Guest& guest, const GetReach& ask) const;
  Result<Answer> answer(Guest& guest, const Measure& ask) const;
  Result<Answer> answer(Guest& guest, const SetStanding& ask);
  Result<Answer> answer(Guest& guest, const TypeDice& ask);
  Result<Answer> answer(Guest& guest, const SetDice& ask);
  Result<Answer> answer(Guest& guest, const Say& ask);
  Result<Answer> answer(Guest& guest, const RollFreely& ask);
  Result<Answer> answer(Guest& guest, const Ping& ask);
  Result<Answer> answer(Guest& guest, const ShowSeat& ask);
  Result<Answer> answer(Guest& guest, const SetName& ask);

  // What takes consent, the referee or the host: authority.cpp.
  Result<Answer> answer(Guest& guest, const Undo& ask);
  Result<Answer> answer(Guest& guest, const AnswerProposal& ask);
  Result<Answer> answer(Guest& guest, const Overrule& ask);
  Result<Answer> answer(Guest& guest, const GoBack& ask);
  Result<Answer> answer(Guest& guest, const GetLinks& ask) const;
  Result<Answer> answer(Guest& guest, const RenewLink& ask);
  Result<Answer> answer(Guest& guest, const SetSeat& ask);
  Result<Answer> note_continued();

  /// How many orders would be kept, if a request may take the game back. Finding that moment is slow, so it is best
  /// done on another thread first.
  std::optional<int> way_back(const Guest& guest, const Undo& ask) const;
  std::optional<int> way_back(const Guest& guest, const AnswerProposal& ask) const;
  static std::optional<int> way_back(const Guest& guest, const GoBack& ask);
  std::optional<int> way_back(const Guest& guest, const SetSeat& ask) const;
  bool knows_way_back(int orders) const { return way_back_ && way_back_->orders == orders; }
  /// It is of no use if the match's prompt offset is no longer what it was when the search began.
  void keep_way_back(const Match::Checkpoint& found, int prompt_offset);

  /// A decision for the workshop, if a bot is waited for and none is thinking. `finish_bot` must follow.
  std::optional<BotTurn> start_bot();
  /// The order is dropped if the game has changed meanwhile.
  void finish_bot(const Result<Order>& decision);

 private:
  using Change = std::function<Result<>()>;

  /// `guest` is whoever asked for it, if anybody did. `back_to` is as `way_back` gives it.
  Result<Answer> commit(const Guest* guest, const Change& change, std::optional<int> back_to = {});
  Result<> store();
  void tell_all();
  void tell_all_who_is_here();
  void tell(Link& link, Guest& guest, Views& views);
  void tell_company(Link& link, Guest& guest);

  SideIds seats_of(const SignedIn& pass) const;
  Company company_for(const Guest& guest) const;
  /// Changes whenever play moves on, goes back or changes hands.
  Digest moment() const;
  static bool may_referee(Role role) { return role == Role::host || role == Role::referee; }
  static bool referees(const Guest& guest) { return may_referee(guest.pass.role); }
  static Result<> check_referee(const Guest& guest);
  Result<> check_plays(const Guest& guest, SideId side) const;
  Result<> check_speaks_for(const Guest& guest, std::optional<SideId> side) const;
  Result<std::unique_ptr<Game>> seen_for(const Guest& guest, SideId side) const;
  Order in_games_terms(Order order) const;

  std::optional<Proposal> proposal() const;
  Result<> go_back_if_agreed();

  std::string id_;
  Match match_;
  std::vector<std::string> settings_;
  Club club_;
  const Premises* premises_;
  std::map<Link*, Guest> guests_;
  std::optional<Match::Checkpoint> way_back_;
  std::optional<Digest> thinking_;  ///< The moment that a bot is thinking about.
  bool bots_stalled_ = false;       ///< After a failure they wait for a sign of life, so as not to fail without end.
};

}  // namespace grapeshot
