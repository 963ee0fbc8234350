#pragma once

#include <deque>
#include <map>
#include <memory>

#include "match/link.hpp"
#include "match/premises.hpp"

namespace grapeshot {

class Match;
class Projector;
class Sitting;

constexpr Rate request_rate{.each_second = 200, .at_once = 2000};
constexpr Rate ping_rate{.each_second = 2, .at_once = 10};

/// A slow answer, to be worked out on any thread.
using Errand = std::function<Result<Answer>()>;

/// Answers the protocol's requests, whatever carries them, and decides who may ask what. A match stays in memory while
/// some link has it open or its bots have orders to give.
class Desk {
 public:
  explicit Desk(Premises premises);
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;
  ~Desk();

  /// Takes one JSON request. Its reply goes down the link before this returns, unless it is a download or
  /// an errand.
  void receive(Link& link, std::string_view message);
  /// To be called when a link that did not keep up has sent all that it had.
  void catch_up(Link& link);
  /// To be called before the link is destroyed.
  void leave(Link& link);
  /// Lets bots go on in the stored matches that wait for one.
  void wake_bots();

 private:
  struct Visitor {
    Link* link = nullptr;
    std::optional<SignedIn> pass;
    std::string token;
    std::string scenario;  ///< The own scenario that it last opened or saved.
    std::string match;     ///< The one that it has open, if any.
    std::shared_ptr<Projector> recording;
    Allowance requests{request_rate};
    Allowance pings{ping_rate};
    bool downloading = false;
    std::deque<std::pair<int, Errand>> errands;  ///< By request. The first is being done.
  };
  using VisitorPtr = std::shared_ptr<Visitor>;

  // Who may ask, and where it goes: desk.cpp. No answer means that one will follow.
  Result<std::optional<Answer>> route(const VisitorPtr& visitor, const Request& request);
  Result<Answer> answer(Visitor& visitor, const SignIn& ask);
  Result<Answer> answer(Visitor& visitor, const OpenMatch& ask);
  template <class AboutOpenMatch>
  Result<Answer> ask_sitting(Visitor& visitor, const AboutOpenMatch& ask, const std::optional<std::string>& once);
  Result<std::optional<Answer>> download(const VisitorPtr& visitor, int id);
  Result<std::optional<Answer>> add_errand(const VisitorPtr& visitor, int id, Errand errand) const;
  void run_errand(const VisitorPtr& visitor) const;

  // The Lab: lab_desk.cpp.
  Result<Answer> answer(Visitor& visitor, const GetSettings& ask) const;
  Result<Answer> answer(Visitor& visitor, const StartTrial& ask) const;
  Result<Answer> answer(Visitor& visitor, const GetTrial& ask) const;
  Result<Answer> answer(Visitor& visitor, const CancelTrial& ask) const;
  Result<Answer> answer(Visitor& visitor, const DownloadTrial& ask) const;
  Result<Errand> errand(const WatchTrialGame& ask) const;

  // The games on offer and on the shelf: front_desk.cpp.
  static Result<Answer> answer(Visitor& visitor, const Heartbeat& ask);
  static Result<Answer> answer(Visitor& visitor, const GetRulebooks& ask);
  Result<Answer> answer(Visitor& visitor, const GetScenario& ask) const;
  Result<Answer> answer(Visitor& visitor, const GetFrontPage& ask);
  Result<Answer> answer(Visitor& visitor, const CreateMatch& ask);
  Result<Answer> answer(Visitor& visitor, const ContinueCampaign& ask);
  Result<Answer> answer(Visitor& visitor, const OpenFile& ask);
  Result<Answer> answer(Visitor& visitor, const DeleteMatch& ask);
  Result<Answer> shelve(const std::string& id, const Match& match, std::vector<std::string> settings, Club club) const;
  Result<Answer> create_next_leg(const std::string& id);

  // The odds page: odds_desk.cpp.
  Result<Answer> answer(Visitor& visitor, const GetOddsQuestions& ask) const;
  Result<Errand> errand(const GetOdds& ask) const;

  // The handouts: printing.cpp.
  Result<Errand> errand(const GetHandouts& ask) const;

  // The host's own scenarios: editor_desk.cpp.
  Result<Errand> errand(const ListScenarios& ask) const;
  Result<Errand> errand(const ReviewScenario& ask) const;
  static Result<Errand> errand(const AddRoster& ask);
  Result<Answer> answer(Visitor& visitor, const CreateScenario& ask) const;
  Result<Answer> answer(Visitor& visitor, const OpenScenario& ask) const;
  Result<Answer> answer(Visitor& visitor, const SaveScenario& ask) const;
  Result<Answer> answer(Visitor& visitor, const DeleteScenario& ask) const;
  Result<Answer> answer(Visitor& visitor, const DownloadScenario& ask) const;

  Result<Sitting*> open(const std::string& id);
  /// Sets a bot thinking if one is waited for, and closes the match if nothing is left for it to do.
  void tend(const std::string& id);
  void close_match(Visitor& visitor);
  void sign_out(Visitor& visitor);
  void expel_holders_of_old_links(const std::string& id);

  Premises premises_;
  std::vector<GameCard> cards_;  ///< Made when first asked for.
  std::map<Link*, VisitorPtr> visitors_;
  std::map<std::string, std::shared_ptr<Sitting>> sittings_;
  std::deque<std::pair<std::string, std::shared_ptr<Projector>>> recordings_;  ///< The last few that were opened.
};

}  // namespace grapeshot
