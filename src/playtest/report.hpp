#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "playtest/batch.hpp"

namespace grapeshot {

struct SideReport {
  std::string name;
  std::int64_t wins = 0;
  double low = 0;  ///< With `high`, the 95% interval of its share of all the games.
  double high = 0;
  double mean_score = 0;  ///< Over the finished games.
};
GRAPESHOT_FIELDS(SideReport, name, wins, low, high, mean_score)

std::vector<SideReport> side_reports(const Board& board, const Totals& totals);

/// A hash of all that happened in all the games.
Digest digest_of(const Totals& totals);

/// The document that `playtest --json` prints.
Value report(const Batch& batch, const Totals& totals, double seconds);

}  // namespace grapeshot
