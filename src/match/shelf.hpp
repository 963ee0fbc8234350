#pragma once

#include "match/club.hpp"
#include "match/record.hpp"

namespace grapeshot {

struct Shelved {
  std::vector<std::string> settings;  ///< Those that it was created with, to play again by.
  Record record;
  Club club;
};

/// Where matches are kept. A write is whole, and one that fails changes nothing. It must be lasting before any
/// message that follows it leaves a link. The shelf keeps `last_played` itself.
class Shelf {
 public:
  virtual ~Shelf() = default;

  /// The latest first.
  virtual Result<std::vector<StoredMatch>> list() = 0;
  virtual Result<Shelved> read(const std::string& match) = 0;
  /// None if there is no such match.
  virtual Result<std::optional<Club>> club(const std::string& match) = 0;
  virtual Result<> add(const StoredMatch& summary, const Shelved& shelved) = 0;
  virtual Result<> amend(const StoredMatch& summary, const Amendment& amendment, const Club& club) = 0;
  virtual Result<> remove(const std::string& match) = 0;
};

}  // namespace grapeshot
