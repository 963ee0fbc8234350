#pragma once

#include <functional>
#include <span>

#include "host/access.hpp"
#include "match/record.hpp"
#include "services/scenario_store.hpp"

namespace grapeshot {

struct MatchData {
  std::vector<std::string> settings;  ///< The settings that it was created with, for playing it again.
  Record record;
  MatchAccess access;
};

/// Where matches, their results and own scenarios are kept. A write is whole, and one that fails changes nothing. It
/// must be durable before any message that follows it is sent. The store sets `last_played` itself, unless `add` is
/// given one.
class Store : public ScenarioStore {
 public:
  /// The latest first.
  virtual Result<std::vector<StoredMatch>> list() = 0;
  /// The slow part of reading a match, which any thread may do.
  using Reading = std::function<Result<MatchData>()>;
  virtual Result<Reading> fetch(const std::string& match) = 0;
  Result<MatchData> read(const std::string& match) {
    return fetch(match).and_then([](const Reading& reading) { return reading(); });
  }
  /// None if there is no such match.
  virtual Result<std::optional<MatchAccess>> access(const std::string& match) = 0;
  virtual Result<> add(const StoredMatch& summary, const MatchData& data) = 0;
  /// `result` is given by the change that ends a game.
  virtual Result<> amend(const StoredMatch& summary, const Amendment& amendment, const MatchAccess& access,
                         const std::optional<GameResult>& result) = 0;
  /// Its result stays.
  virtual Result<> remove(const std::string& match) = 0;

  /// In the order that they were written.
  virtual Result<std::vector<GameResult>> results() = 0;
  /// A result replaces any that has its key.
  virtual Result<> write_results(std::span<const GameResult> results) = 0;
  virtual Result<> clear_results() = 0;

 protected:
  static tl::unexpected<Problem> no_such_match(const std::string& match) {
    return refuse("there is no game \"" + match + "\"; it may have been deleted");
  }
};

}  // namespace grapeshot
