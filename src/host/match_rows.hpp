#pragma once

#include "host/store.hpp"

// A stored match as JSON texts, which is how every platform keeps it.
namespace grapeshot {

struct MatchRows {
  int save_version = 0;
  std::string settings, origin, progress;
  std::optional<std::string> access;
  std::vector<std::string> pages;

  /// Parses the rows, and upgrades them if an earlier version wrote them.
  Result<MatchData> parse() const;
};

Store::Reading reading_of(MatchRows rows);
Result<MatchAccess> parse_access(const std::string& text);
/// A damaged game is still listed, so that it can be deleted.
StoredMatch parse_summary(const std::string& text, std::string match, std::int64_t last_played);

}  // namespace grapeshot
