#pragma once

#include <functional>

#include "match/club.hpp"
#include "match/record.hpp"

namespace grapeshot {

struct Shelved {
  std::vector<std::string> settings;  ///< Those that it was created with, to play again by.
  Record record;
  Club club;
};

/// A scenario of the host's own, finished or not.
struct OwnScenario {
  static constexpr std::string_view prefix = "own-";  ///< No shipped name begins so.

  std::string name;          ///< What requests call it. The `name` in its text is its author's business.
  std::string text;          ///< TOML.
  int edition = 0;           ///< How often it has been written.
  std::int64_t changed = 0;  ///< Seconds since 1970.
};

/// Where matches and own scenarios are kept. A write is whole, and one that fails changes nothing. It must be lasting
/// before any message that follows it leaves a link. The shelf keeps `last_played` itself.
class Shelf {
 public:
  virtual ~Shelf() = default;

  /// The latest first.
  virtual Result<std::vector<StoredMatch>> list() = 0;
  /// The slow part of reading a match, which any thread may do.
  using Reading = std::function<Result<Shelved>()>;
  virtual Result<Reading> fetch(const std::string& match) = 0;
  Result<Shelved> read(const std::string& match) {
    return fetch(match).and_then([](const Reading& reading) { return reading(); });
  }
  /// None if there is no such match.
  virtual Result<std::optional<Club>> club(const std::string& match) = 0;
  virtual Result<> add(const StoredMatch& summary, const Shelved& shelved) = 0;
  virtual Result<> amend(const StoredMatch& summary, const Amendment& amendment, const Club& club) = 0;
  virtual Result<> remove(const std::string& match) = 0;

  /// The latest first.
  virtual Result<std::vector<OwnScenario>> scenarios() = 0;
  virtual Result<OwnScenario> scenario(const std::string& name) = 0;
  /// Writes the edition after this one, unless somebody else has. Edition 0 adds it.
  virtual Result<> write_scenario(const std::string& name, int edition, const std::string& text) = 0;
  virtual Result<> remove_scenario(const std::string& name) = 0;
};

}  // namespace grapeshot
