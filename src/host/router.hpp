#pragma once

#include <deque>
#include <map>
#include <memory>

#include "host/connection.hpp"
#include "host/platform.hpp"
#include "host/work_queues.hpp"
#include "services/services.hpp"

// The host serves matches to clients, on any `Platform` (platform.hpp). The platform passes each request's text to the
// `RequestRouter`, which checks the client's role and sends the request to a service or to the `MatchSession` of the
// client's open match. A session changes its match, writes the change to the `Store`, and rolls the match back if that
// fails. Only then does each client's `Feed` make an update of what its screen may see. All of this runs on one thread;
// bots and slow answers go to the platform's `Executor`.
namespace grapeshot {

class Match;
class MatchSession;
struct FrameParts;
struct Import;
struct OpenRecording;

constexpr Rate request_rate{.each_second = 200, .at_once = 2000};
constexpr Rate ping_rate{.each_second = 2, .at_once = 10};

/// Answers the protocol's requests, whatever carries them. It checks who is asking (permissions.hpp), and hands each
/// request to the `MatchSession` of the match that its client has open, or to a service. Slow ones go through
/// `WorkQueues` to the platform's executor. A match stays in memory while some client has it open or its bots have
/// orders to give. All its functions are for one thread, the main thread.
class RequestRouter {
 public:
  explicit RequestRouter(Platform platform);
  RequestRouter(const RequestRouter&) = delete;
  RequestRouter& operator=(const RequestRouter&) = delete;
  ~RequestRouter();

  /// Takes one JSON request. Its reply is sent before this returns, unless it is slow work or waits
  /// behind some.
  void receive(Connection& connection, std::string_view message);
  /// To be called when a connection that did not keep up has sent all that it had.
  void catch_up(Connection& connection);
  /// To be called before the connection is destroyed.
  void leave(Connection& connection);
  /// Lets bots go on in the stored matches that wait for one.
  void wake_bots();
  /// Drops a match from memory, because somebody else has changed it in the store. Says whether a client had it open.
  bool forget(const std::string& match);

 private:
  struct Client {
    Connection* connection = nullptr;
    std::optional<SignedIn> identity;
    std::string token;
    std::string last_edited;  ///< The own scenario that it last opened or saved.
    std::string match;        ///< The match that this client has open, if any.
    std::shared_ptr<const OpenRecording> recording;
    RateLimiter requests{request_rate};
    RateLimiter pings{ping_rate};

    std::size_t deferred = 0;  ///< How many of its requests are in the work queues.
    bool downloading = false;
    bool has_downloaded = false;
    bool holding = false;  ///< Whether its requests are being held until an earlier, slow one is answered.
    std::deque<std::pair<Request, std::size_t>> held;  ///< The held requests, each with its length in bytes.
    std::size_t held_bytes = 0;

    std::shared_ptr<SceneSeeker> seeker;
    /// Identifies the patches that the seeker has followed, so that it is reset if they change.
    Digest seekers_patches;
  };
  using ClientPtr = std::shared_ptr<Client>;
  using SessionPtr = std::shared_ptr<MatchSession>;
  /// An empty optional means that the answer will be sent later.
  using Routed = Result<std::optional<Answer>>;

  // Permissions and routing, in router.cpp.
  static Routed hold(Client& client, Request request, std::size_t bytes);
  void take_held_requests(const ClientPtr& client);
  Routed route(const ClientPtr& client, Request request);
  void reply(Client& client, int id, Routed answered);
  Result<Answer> answer(Client& client, const SignIn& ask);
  Result<Answer> open_for(Client& client, const OpenMatch& ask);
  template <class AboutOpenMatch>
  Routed route_to_session(const ClientPtr& client, const Request& request, const AboutOpenMatch& ask);
  template <class AboutOpenMatch>
  Result<Answer> ask_session(Client& client, const AboutOpenMatch& ask, const std::optional<std::string>& once);
  static tl::unexpected<Problem> none_open();

  // Slow requests, in slow_requests.cpp. Each has three stages: a `Preparation` on the main thread gives a `Task`,
  // which runs on another thread and gives a `Conclusion`, which runs on the main thread again.
  using Conclusion = std::function<Result<Answer>(Client&)>;
  using Task = std::function<Result<Conclusion>()>;
  using Preparation = std::function<Result<Task>(Client&)>;
  /// A client's later requests may overtake its jobs and downloads, but must wait for an `in_order` request.
  enum class Lane : std::uint8_t { jobs, downloads, in_order };

  static std::string queue_of(const Client& client, Lane lane);
  static Task task_of(Job job);
  Routed defer(const ClientPtr& client, int id, Lane lane, Preparation prepare);
  Routed defer(const ClientPtr& client, int id, Job job);
  Routed answer_slowly(const ClientPtr& client, int id, Download ask);
  Routed answer_slowly(const ClientPtr& client, int id, GetFrame ask);
  Routed answer_slowly(const ClientPtr& client, int id, const GetBattleReport& ask);
  Routed answer_slowly(const ClientPtr& client, int id, OpenFile ask);
  Routed answer_slowly(const ClientPtr& client, int id, OpenMatch ask);
  Result<FrameParts> parts_of_frame(Client& client, int orders);
  Routed find_way_back(const ClientPtr& client, int id, int orders, const Conclusion& then);

  // Games from and for a backup: backup.cpp.
  Routed answer_slowly(const ClientPtr& client, int id, ExportMatch ask);
  Routed answer_slowly(const ClientPtr& client, int id, ImportMatch ask);
  Result<Answer> store_import(const Import& import, int times_opened_before);

  // The games on offer and the stored ones: match_list.cpp.
  static Result<Answer> answer(Client& client, const Heartbeat& ask);
  static Result<Answer> answer(Client& client, const GetRulebooks& ask);
  Result<Answer> answer(Client& client, const GetScenario& ask) const;
  Result<Answer> answer(Client& client, const GetFrontPage& ask);
  Result<Answer> answer(Client& client, const CreateMatch& ask);
  Result<Answer> answer(Client& client, const DeleteMatch& ask);
  Result<Answer> store_new_match(const std::string& id, const Match& match, std::vector<std::string> settings,
                                 MatchAccess access, std::int64_t last_played = 0) const;

  // The player's record and the battle of the day: player_record.cpp.
  Result<Answer> answer(Client& client, const GetPlayerRecord& ask) const;
  Result<Answer> answer(Client& client, const ExportResults& ask) const;
  Result<Answer> answer(Client& client, const ImportResults& ask) const;
  Result<Answer> answer(Client& client, const ClearResults& ask) const;
  Routed answer_slowly(const ClientPtr& client, int id, const StartDailyBattle& ask);

  // Campaigns: campaign_legs.cpp.
  Result<Answer> answer(Client& client, const ContinueCampaign& ask);
  Result<Answer> create_next_leg(const std::string& id);
  /// Lets the leg before a deleted one be continued afresh.
  Result<> part_from_last_leg(const std::string& id);

  Result<MatchSession*> open(const std::string& id);
  /// Opens a stored match. Any thread may call it.
  Result<SessionPtr> load(const std::string& id, const Store::Reading& reading) const;
  MatchSession* keep_open(const std::string& id, SessionPtr session);
  /// Sets a bot thinking if one is waited for, and closes the match if nothing is left for it to do.
  void run_bot_or_close(const std::string& id);
  void close_match(Client& client);
  void sign_out(Client& client);
  void expel_holders_of_old_links(const std::string& id);

  Platform platform_;
  std::vector<GameCard> cards_;  ///< The front page's games, made when first asked for.
  std::map<Connection*, ClientPtr> clients_;
  std::map<std::string, SessionPtr> sessions_;
  /// How often each match has been opened or deleted. A slow task compares this to detect that its copy is stale.
  std::map<std::string, int> times_opened_;
  std::deque<std::pair<std::string, std::shared_ptr<const OpenRecording>>> recordings_;  ///< The last few opened.
  WorkQueues queues_;
};

}  // namespace grapeshot
