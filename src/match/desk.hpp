#pragma once

#include <deque>
#include <map>
#include <memory>

#include "match/link.hpp"
#include "match/premises.hpp"
#include "match/work_queues.hpp"

namespace grapeshot {

class Match;
class Sitting;
struct FrameParts;
struct OpenRecording;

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

  /// Takes one JSON request. Its reply goes down the link before this returns, unless it is slow work or waits
  /// behind some.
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
    std::shared_ptr<const OpenRecording> recording;
    Allowance requests{request_rate};
    Allowance pings{ping_rate};

    std::size_t deferred = 0;  ///< Of its requests, in the work queues.
    bool downloading = false;
    bool has_downloaded = false;
    bool holding = false;  ///< Its requests are held, until a slow one that came first has been answered.
    std::deque<std::pair<Request, std::size_t>> held;  ///< Each with its length.
    std::size_t held_bytes = 0;

    std::shared_ptr<SceneSeeker> seeker;
    Digest seekers_patches;  ///< Changes when the seeker would be given other patches than it has had.
  };
  using VisitorPtr = std::shared_ptr<Visitor>;
  using SittingPtr = std::shared_ptr<Sitting>;
  /// No answer means that one will follow.
  using Routed = Result<std::optional<Answer>>;

  // Who may ask, and where it goes: desk.cpp.
  static Routed hold(Visitor& visitor, Request request, std::size_t bytes);
  void take_held_requests(const VisitorPtr& visitor);
  Routed route(const VisitorPtr& visitor, Request request);
  void reply(Visitor& visitor, int id, Routed answered);
  Result<Answer> answer(Visitor& visitor, const SignIn& ask);
  Result<Answer> open_for(Visitor& visitor, const OpenMatch& ask);
  template <class AboutOpenMatch>
  Routed route_to_sitting(const VisitorPtr& visitor, const Request& request, const AboutOpenMatch& ask);
  template <class AboutOpenMatch>
  Result<Answer> ask_sitting(Visitor& visitor, const AboutOpenMatch& ask, const std::optional<std::string>& once);
  static tl::unexpected<Problem> none_open();
  static Problem signed_out();

  // Slow answers: slow_requests.cpp. One is prepared on this thread, its task is done on another, and that gives what
  // is left to do on this.
  using Conclusion = std::function<Result<Answer>(Visitor&)>;
  using Task = std::function<Result<Conclusion>()>;
  using Preparation = std::function<Result<Task>(Visitor&)>;
  /// Later requests overtake errands and downloads, but wait for what is `in_order`.
  enum class Lane : std::uint8_t { errands, downloads, in_order };

  static std::string queue_of(const Visitor& visitor, Lane lane);
  static Task task_of(Errand errand);
  Routed defer(const VisitorPtr& visitor, int id, Lane lane, Preparation prepare);
  Routed defer(const VisitorPtr& visitor, int id, Errand errand);
  Routed answer_slowly(const VisitorPtr& visitor, int id, Download ask);
  Routed answer_slowly(const VisitorPtr& visitor, int id, GetFrame ask);
  Routed answer_slowly(const VisitorPtr& visitor, int id, OpenFile ask);
  Routed answer_slowly(const VisitorPtr& visitor, int id, OpenMatch ask);
  Result<FrameParts> parts_of_frame(Visitor& visitor, int orders);
  Routed find_way_back(const VisitorPtr& visitor, int id, int orders, const Conclusion& then);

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
  /// Any thread may call it.
  Result<SittingPtr> load(const std::string& id, const Shelf::Reading& reading) const;
  Sitting* keep_open(const std::string& id, SittingPtr sitting);
  /// Sets a bot thinking if one is waited for, and closes the match if nothing is left for it to do.
  void tend(const std::string& id);
  void close_match(Visitor& visitor);
  void sign_out(Visitor& visitor);
  void expel_holders_of_old_links(const std::string& id);

  Premises premises_;
  std::vector<GameCard> cards_;  ///< Made when first asked for.
  std::map<Link*, VisitorPtr> visitors_;
  std::map<std::string, SittingPtr> sittings_;
  std::map<std::string, int> times_opened_;  ///< By match. Deleting it counts too.
  std::deque<std::pair<std::string, std::shared_ptr<const OpenRecording>>> recordings_;  ///< The last few opened.
  WorkQueues queues_;
};

}  // namespace grapeshot
