#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "match/desk.hpp"
#include "match/support.hpp"
#include "server/database.hpp"

namespace grapeshot {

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

  std::filesystem::path path;
};

/// A server without its sockets.
struct Host {
  explicit Host(const TemporaryFolder& folder)
      : shelf{std::move(open_database(folder.path).value())},
        desk{*shelf, [number = 0U]() mutable { return ++number; }} {}

  void let_bots_play() {
    while (desk.play_bots()) {
    }
  }
  Match stored(const std::string& id) const {
    return std::move(Match::from_record(shelf->read(id).value().record).value());
  }

  std::unique_ptr<Shelf> shelf;
  Desk desk;
};

/// Keeps a view and a log from what it is sent, as the page does.
class Client final : public Link {
 public:
  explicit Client(Host& host) : desk_{&host.desk} {}
  ~Client() override { desk_->leave(*this); }

  void send(std::string message) override;
  bool keeps_up() const override { return reading; }

  Reply say_raw(std::string_view message);
  Answer ask(const Ask& ask);
  /// Empty if it was not refused.
  std::string refusal(const Ask& ask);
  std::string start(std::vector<Player> players);
  /// All that it shows.
  std::string screen() const;

  View view;
  std::vector<Event> log;
  int updates = 0;
  std::vector<std::string> notices;
  bool reading = true;

 private:
  Desk* desk_;
  Reply last_;
};

}  // namespace grapeshot
