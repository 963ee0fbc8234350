#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <deque>

#include "host/router.hpp"
#include "match/support.hpp"
#include "server/database.hpp"
#include "server/sodium.hpp"

namespace grapeshot {

constexpr SideId red{0};
constexpr SideId blue{1};
constexpr SideId gold{2};

class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::string pattern = testing::TempDir() + "grapeshot-XXXXXX";
    path = mkdtemp(pattern.data());
  }
  ~TemporaryFolder() { std::filesystem::remove_all(path); }

  /// A second connection to the database in it.
  SQLite::Database database() const {
    return SQLite::Database{(path / "games.sqlite").string(), SQLite::OPEN_READWRITE};
  }

  // Makes writes of pages fail. They are written last, so the rest of the write must be rolled back.
  void fail_writes() const {
    database().exec("CREATE TRIGGER full BEFORE INSERT ON pages BEGIN SELECT RAISE(FAIL, 'disk full'); END");
  }
  void mend_writes() const { database().exec("DROP TRIGGER full"); }

  std::filesystem::path path;
};

/// libsodium's hashes, with "random" numbers that are the same in every run. No two hosts in a test get the same ones.
class RepeatableCrypto final : public Crypto {
 public:
  RepeatableCrypto();

  std::string random() const override { return hmac_sha256(key_, std::to_string(++asked_)); }
  std::string sha256(std::string_view text) const override { return sodium().sha256(text); }
  std::string hmac_sha256(std::string_view key, std::string_view text) const override {
    return sodium().hmac_sha256(key, text);
  }

 private:
  std::string key_;
  mutable int asked_ = 0;
};

/// A server without its sockets or threads. Slow work waits until the test lets it be done.
class Host final : public Executor {
 public:
  explicit Host(const TemporaryFolder& folder);

  void run(std::function<void()> work, std::function<void()> then) override { jobs.emplace_back(work, then); }
  /// Runs the next waiting job. Returns false if there was none.
  bool do_one_job();
  void let_bots_play();
  Match stored(const std::string& id) const;
  MatchAccess access(const std::string& id) const { return store->access(id).value().value(); }

  RepeatableCrypto crypto;
  std::unique_ptr<Database> store;
  std::deque<std::pair<std::function<void()>, std::function<void()>>> jobs;
  TimePoint now;
  TimePoint::duration tick = std::chrono::seconds{1};  ///< How much time passes at each look at the clock.
  Platform platform;
  RequestRouter router;
};

/// Keeps a view and a log from what it is sent, as the page does.
class Client final : public Connection {
 public:
  /// It signs in as the host.
  explicit Client(Host& host) : Client{host, host.platform.host_token} {}
  /// With no token it does not sign in. With a guest's it opens that guest's game.
  Client(Host& host, const std::string& token);
  Client(const Client&) = delete;
  ~Client() override { host_->router.leave(*this); }

  void send(std::string message) override;
  bool keeps_up() const override { return reading; }

  Reply say_raw(std::string_view message);
  Answer ask(const Ask& ask, const std::optional<std::string>& once = {});
  template <class Wanted>
  Wanted get(const Ask& wanted) {
    const Answer answer = ask(wanted);
    if (const auto* refused = std::get_if<Refused>(&answer)) throw std::runtime_error{refused->problem.describe()};
    return std::get<Wanted>(answer);
  }
  /// Empty if it was not refused.
  std::string refusal(const Ask& ask, const std::optional<std::string>& once = {});
  std::string start(std::vector<Player> players, const std::string& scenario = "tavern-brawl");
  void open(const std::string& id) { get<Opened>(OpenMatch{id, true}); }
  Undo undo() const { return {view.last_order}; }
  /// Everything that the client shows, except what a secret order may leave out of date.
  std::string screen() const;

  View view;
  std::vector<Event> log;
  Attendance attendance;
  int seen = 0;
  int retold = 0;  ///< In the last update.
  int updates = 0;
  std::vector<std::string> notices;
  std::vector<Pinged> pings;
  std::vector<std::string> traffic;  ///< The messages received since it was last cleared.
  bool reading = true;

 private:
  void take(const Update& update);

  Host* host_;
  std::optional<Reply> reply_;
};

/// The `regular` bot's choice for a side, as a client would send it.
GiveOrder order_for(const Match& match, SideId side);

/// A game of which each person has a link and a screen of their own.
class GameWithLinks : public testing::Test {
 public:
  void start(const std::vector<Player>& players, const std::string& scenario = "tavern-brawl",
             const std::vector<std::string>& settings = {});
  Client& seat(SideId side) { return *seats.at(side.index()); }
  std::string token(SideId side) const { return host.access(id).seats.at(side.index()).token; }
  /// Lets bots play, and then gives one order for the first person who is waited for. It gives that seat.
  SideId play_one();
  /// Until the last order was this seat's, and it rolled or drew something.
  void play_until_a_roll_by(SideId side);
  void play_to_the_end();

  TemporaryFolder folder;
  Host host{folder};
  std::string id;
  Client organiser{host};
  std::vector<std::unique_ptr<Client>> seats;
  std::unique_ptr<Client> spectator;
  std::unique_ptr<Client> referee;
};

}  // namespace grapeshot
