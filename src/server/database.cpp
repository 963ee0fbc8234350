#include "server/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <chrono>

#include "base/codec.hpp"
#include "base/json_writer.hpp"
#include "host/match_rows.hpp"
#include "host/results.hpp"
#include "host/session.hpp"
#include "saves/game_file.hpp"
#include "server/data_folder.hpp"
#include "server/sodium.hpp"

namespace grapeshot {
namespace {

constexpr int busy_wait_ms = 2000;
/// SQLite restarts its log at half this size, but never shrinks the file, which one large write can stretch.
constexpr std::uintmax_t most_log_bytes = std::uintmax_t{8} << 20;
constexpr std::int64_t ms_per_second = 1000;

/// Migration N takes the schema from version N to version N + 1.
constexpr std::array migrations{R"(
  CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    summary TEXT NOT NULL,
    played_ms INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    progress TEXT NOT NULL
  );
  CREATE TABLE origins (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    settings TEXT NOT NULL,
    origin TEXT NOT NULL
  );
  CREATE TABLE pages (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    page TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
  );
)",
                                R"(
  CREATE TABLE host (token TEXT NOT NULL);
  CREATE TABLE clubs (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    club TEXT NOT NULL
  );
)",
                                R"(
  CREATE TABLE scenarios (
    name TEXT PRIMARY KEY,
    text TEXT NOT NULL,
    edition INTEGER NOT NULL,
    changed_ms INTEGER NOT NULL
  );
)",
                                R"(
  ALTER TABLE matches DROP COLUMN edition;
  ALTER TABLE matches ADD COLUMN save_version INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE clubs RENAME TO accesses;
  ALTER TABLE accesses RENAME COLUMN club TO access;
  UPDATE accesses SET access = json_remove(json_set(access, '$.seats', access -> '$.berths'), '$.berths')
    WHERE json_valid(access);
  CREATE TABLE results (key TEXT PRIMARY KEY, result TEXT NOT NULL);
)"};

std::int64_t now_ms() {
  using std::chrono::system_clock;
  return std::chrono::duration_cast<std::chrono::milliseconds>(system_clock::now().time_since_epoch()).count();
}

OwnScenario scenario_in(const SQLite::Statement& row) {
  return {.name = row.getColumn("name").getString(),
          .text = row.getColumn("text").getString(),
          .edition = row.getColumn("edition").getInt(),
          .changed = row.getColumn("changed_ms").getInt64() / ms_per_second};
}

class SqliteDatabase final : public Database {
 public:
  explicit SqliteDatabase(const std::filesystem::path& file)
      : db_{file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, busy_wait_ms},
        log_file_{file.string() + "-wal"} {}

  Result<> prepare() {
    const int version = db_.execAndGet("PRAGMA user_version").getInt();
    if (version < 0 || version > std::ssize(migrations)) {
      return refuse(fmt::format(
          "these games were stored by a newer Grapeshot (their version is {}, and this one reads up to {}); upgrade, "
          "or choose another folder with --data",
          version, migrations.size()));
    }
    // Synchronous NORMAL skips the sync of the log at each commit. Our `sync` does that, off the main thread.
    if (db_.execAndGet("PRAGMA journal_mode = WAL").getString() != "wal") {
      return refuse("SQLite cannot keep a write-ahead log here; choose another folder with --data");
    }
    db_.exec("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
    for (int from = version; from < std::ssize(migrations); ++from) {
      SQLite::Transaction transaction{db_};
      db_.exec(migrations.at(from));
      db_.exec(fmt::format("PRAGMA user_version = {}", from + 1));
      transaction.commit();
    }
    upgrade_matches();
    checkpoint();
    return {};
  }

  // This does not wait for readers, since a backup that is reading the database would hold up every game.
  void checkpoint() override {
    db_.setBusyTimeout(0);
    db_.tryExec("PRAGMA wal_checkpoint(TRUNCATE)");
    db_.setBusyTimeout(busy_wait_ms);
  }

  std::uint64_t writes() const override { return writes_; }

  // SQLite holds no lock on the log itself, so closing this descriptor takes none from it.
  Result<> sync() const override {
    const int log = ::open(log_file_.c_str(), O_RDONLY | O_CLOEXEC);
    const std::error_code error{log >= 0 && ::fdatasync(log) == 0 ? 0 : errno, std::generic_category()};
    if (log >= 0) ::close(log);
    if (!error) return {};
    return refuse(Problem{
        .message =
            fmt::format("the last changes could not be stored ({}), so they were not acknowledged", error.message()),
        .file = log_file_});
  }

  Result<std::string> host_token(bool renew) override {
    return transact("the host's link could not be stored", [&]() -> Result<std::string> {
      if (renew) db_.exec("DELETE FROM host");
      if (auto row = statement("SELECT token FROM host"); row.executeStep()) return row.getColumn("token").getString();
      std::string token = new_host_token(sodium());
      statement("INSERT INTO host VALUES (?)", token).exec();
      return token;
    });
  }

  Result<std::vector<StoredMatch>> list() override {
    return transact("the stored games could not be listed", [&]() -> Result<std::vector<StoredMatch>> {
      std::vector<StoredMatch> matches;
      SQLite::Statement rows{db_, "SELECT id, summary, played_ms FROM matches ORDER BY played_ms DESC, rowid DESC"};
      while (rows.executeStep()) {
        matches.push_back(parse_summary(rows.getColumn("summary"), rows.getColumn("id"),
                                        rows.getColumn("played_ms").getInt64() / ms_per_second));
      }
      return matches;
    });
  }

  Result<Reading> fetch(const std::string& match) override {
    return transact("the game could not be read", [&] { return rows_of(match); }).map(reading_of);
  }

  Result<std::optional<MatchAccess>> access(const std::string& match) override {
    return transact("the game could not be read", [&] { return read_access(match); });
  }

  Result<> add(const StoredMatch& summary, const MatchData& data) override {
    const std::string& match = summary.match;
    const Record& record = data.record;
    return transact("the game could not be stored", [&]() -> Result<> {
      statement("INSERT INTO matches VALUES (?, ?, ?, ?, ?)", match, to_json(summary),
                summary.last_played > 0 ? summary.last_played * ms_per_second : now_ms(), to_json(record.progress),
                save_format.version)
          .exec();
      statement("INSERT INTO origins VALUES (?, ?, ?)", match, to_json(data.settings), to_json(record.origin)).exec();
      write_access(match, data.access);
      write_pages(match, 0, record.history);
      return {};
    });
  }

  Result<> amend(const StoredMatch& summary, const Amendment& amendment, const MatchAccess& access,
                 const std::optional<GameResult>& result) override {
    const std::string& match = summary.match;
    return transact("that could not be stored, so it was not done", [&]() -> Result<> {
      auto update = statement("UPDATE matches SET summary = ?, played_ms = ?, progress = ? WHERE id = ?",
                              to_json(summary), now_ms(), to_json(amendment.progress), match);
      if (update.exec() == 0) return no_such_match(match);
      write_access(match, access);
      if (result) write_result(*result);
      write_pages(match, static_cast<std::int64_t>(amendment.kept_pages), amendment.pages);
      return {};
    });
  }

  Result<> remove(const std::string& match) override {
    return transact("the game could not be deleted", [&]() -> Result<> {
      if (statement("DELETE FROM matches WHERE id = ?", match).exec() == 0) return no_such_match(match);
      return {};
    });
  }

  Result<std::vector<GameResult>> results() override {
    return transact("your record could not be read", [&]() -> Result<std::vector<GameResult>> {
      std::vector<GameResult> all;
      SQLite::Statement rows{db_, "SELECT result FROM results ORDER BY rowid"};
      while (rows.executeStep()) {
        if (auto result = parse_result(rows.getColumn("result"))) all.push_back(std::move(*result));
      }
      return all;
    });
  }

  Result<> write_results(std::span<const GameResult> results) override {
    return transact("your record could not be stored", [&]() -> Result<> {
      for (const GameResult& result : results) write_result(result);
      return {};
    });
  }

  Result<> clear_results() override {
    return transact("your record could not be cleared", [&]() -> Result<> {
      db_.exec("DELETE FROM results");
      return {};
    });
  }

  Result<std::vector<OwnScenario>> scenarios() override {
    return transact("your scenarios could not be listed", [&]() -> Result<std::vector<OwnScenario>> {
      std::vector<OwnScenario> all;
      SQLite::Statement rows{db_, "SELECT * FROM scenarios ORDER BY changed_ms DESC, rowid DESC"};
      while (rows.executeStep()) all.push_back(scenario_in(rows));
      return all;
    });
  }

  Result<OwnScenario> scenario(const std::string& name) override {
    return transact("the scenario could not be read", [&]() -> Result<OwnScenario> {
      auto row = statement("SELECT * FROM scenarios WHERE name = ?", name);
      if (!row.executeStep()) return no_such_scenario(name);
      return scenario_in(row);
    });
  }

  Result<> write_scenario(const std::string& name, int edition, const std::string& text) override {
    return transact("the scenario could not be stored", [&]() -> Result<> {
      const char* sql = edition == 0 ? "INSERT INTO scenarios VALUES (?1, ?2, ?3 + 1, ?4)"
                                     : "UPDATE scenarios SET text = ?2, edition = ?3 + 1, changed_ms = ?4 "
                                       "WHERE name = ?1 AND edition = ?3";
      if (statement(sql, name, text, edition, now_ms()).exec() > 0) return {};
      return stale_edition();
    });
  }

  Result<> remove_scenario(const std::string& name) override {
    return transact("the scenario could not be deleted", [&]() -> Result<> {
      if (statement("DELETE FROM scenarios WHERE name = ?", name).exec() == 0) return no_such_scenario(name);
      return {};
    });
  }

 private:
  template <class Work>
  std::invoke_result_t<Work> transact(std::string_view failure, const Work& work) {
    auto result = commit_or_roll_back(failure, work);
    std::error_code no_log;
    if (std::filesystem::file_size(log_file_, no_log) > most_log_bytes && !no_log) checkpoint();
    return result;
  }

  template <class Work>
  std::invoke_result_t<Work> commit_or_roll_back(std::string_view failure, const Work& work) {
    try {
      const int changes_before = db_.getTotalChanges();
      SQLite::Transaction transaction{db_};
      auto result = work();
      if (!result) return result;
      transaction.commit();
      if (db_.getTotalChanges() != changes_before) ++writes_;
      return result;
    } catch (const SQLite::Exception& error) {
      return refuse(fmt::format("{} ({})", failure, error.what()));
    }
  }

  template <class... Argument>
  SQLite::Statement statement(const char* sql, const Argument&... arguments) {
    SQLite::Statement prepared{db_, sql};
    SQLite::bind(prepared, arguments...);
    return prepared;
  }

  Result<std::optional<MatchAccess>> read_access(const std::string& match) {
    auto row = statement("SELECT access FROM accesses WHERE match_id = ?", match);
    if (!row.executeStep()) return std::nullopt;
    return parse_access(row.getColumn("access"));
  }

  void write_access(const std::string& match, const MatchAccess& access) {
    statement("INSERT INTO accesses VALUES (?, ?) ON CONFLICT DO UPDATE SET access = excluded.access", match,
              to_json(access))
        .exec();
  }

  void write_result(const GameResult& result) {
    statement("INSERT OR REPLACE INTO results VALUES (?, ?)", result.key, to_json(result)).exec();
  }

  Result<MatchRows> rows_of(const std::string& match) {
    auto row = statement(
        "SELECT * FROM matches JOIN origins ON origins.match_id = id LEFT JOIN accesses ON accesses.match_id = id "
        "WHERE id = "
        "?",
        match);
    if (!row.executeStep()) return no_such_match(match);
    MatchRows rows{.save_version = row.getColumn("save_version").getInt(),
                   .settings = row.getColumn("settings").getString(),
                   .origin = row.getColumn("origin").getString(),
                   .progress = row.getColumn("progress").getString()};
    if (!row.isColumnNull("access")) rows.access = row.getColumn("access").getString();
    auto pages = statement("SELECT page FROM pages WHERE match_id = ? ORDER BY number", match);
    while (pages.executeStep()) rows.pages.push_back(pages.getColumn("page").getString());
    return rows;
  }

  /// Upgrades the stored matches. A damaged one is left as it is, and is reported when somebody opens it.
  void upgrade_matches() {
    std::vector<std::pair<std::string, std::int64_t>> old;
    auto ids = statement("SELECT id, played_ms FROM matches WHERE save_version < ?", save_format.version);
    while (ids.executeStep()) old.emplace_back(ids.getColumn("id").getString(), ids.getColumn("played_ms").getInt64());
    for (const auto& [match, played_ms] : old) {
      const auto rows = rows_of(match);
      const auto data = rows.and_then(&MatchRows::parse);
      if (!data) continue;
      const Record& record = data->record;
      SQLite::Transaction transaction{db_};
      statement("UPDATE matches SET progress = ?, save_version = ? WHERE id = ?", to_json(record.progress),
                save_format.version, match)
          .exec();
      write_pages(match, 0, record.history);
      // A game from before there were links gets them now.
      const MatchAccess access =
          rows->access ? data->access : new_access(match, record.progress.now.players.size(), sodium());
      write_access(match, access);
      if (const auto opened = Match::from_record(record, &sodium())) {
        statement("UPDATE matches SET summary = ? WHERE id = ?", to_json(summary_of(match, *opened, access)), match)
            .exec();
        // These games are from before there was a record, and begin it.
        const bool was_unrecorded = rows->save_version == 1 && access.seats.size() == opened->players().size();
        if (const auto result = was_unrecorded ? result_of(*opened, access, played_ms / ms_per_second) : std::nullopt) {
          write_result(*result);
        }
      }
      transaction.commit();
    }
  }

  void write_pages(const std::string& match, std::int64_t first, const std::vector<Page>& pages) {
    statement("DELETE FROM pages WHERE match_id = ? AND number >= ?", match, first).exec();
    std::int64_t number = first;
    for (const Page& page : pages)
      statement("INSERT INTO pages VALUES (?, ?, ?)", match, number++, to_json(page)).exec();
  }

  SQLite::Database db_;
  std::string log_file_;
  std::uint64_t writes_ = 0;
};

}  // namespace

Result<std::unique_ptr<Database>> open_database(const std::filesystem::path& folder) {
  const auto file = private_database_file(folder);
  if (!file) return refuse(file.error());
  try {
    auto database = std::make_unique<SqliteDatabase>(*file);
    if (const auto ready = database->prepare(); !ready) {
      return refuse(Problem{.message = ready.error().message, .file = file->string()});
    }
    return database;
  } catch (const SQLite::Exception& failure) {
    return cannot_store_in(folder, failure.what());
  }
}

}  // namespace grapeshot
