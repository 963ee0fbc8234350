#pragma once

#include "playtest/experiment.hpp"
#include "playtest/report.hpp"

namespace grapeshot {

/// One of several parts of a play-test.
struct Shard {
  std::int64_t number = 1;  ///< From 1.
  std::int64_t count = 1;

  GameRange range_in(std::int64_t games) const;
  /// `K/N`
  std::string stored() const;
  static Result<Shard> from_stored(const std::string& word);
};

/// A play-test, or a part of one, and what came of it.
struct PlaytestResults {
  Experiment experiment;
  std::optional<Shard> shard;
  std::vector<Totals> totals;  ///< For each batch.
  double seconds = 0;
  bool was_clear_early = false;
  std::optional<Totals> by_veterans;  ///< Of `with_veterans(experiment)`, if that was played too.

  GameRange range() const { return shard.value_or(Shard{}).range_in(experiment.recipe.games); }
  bool stopped() const { return totals.front().games < range().size(); }
};

/// One for each batch. A play-test of one value has its findings too, unless it is a shard.
std::vector<PlaytestReport> reports_of(const PlaytestResults& results);

/// What `--json` prints: the first batch's report, with a `sweep` of them all, and for a shard all that merging needs.
Value document_of(const PlaytestResults& results);

/// Joins the documents of all the shards of one play-test, taken in any order.
class ShardMerger {
 public:
  /// `source` is what a problem with another shard calls this one. A refused shard changes nothing.
  Result<> add(const Value& document, const std::string& source);
  /// The same as if the play-test had not been split, but that `seconds` is the sum of the shards'.
  Result<PlaytestResults> merged() const;

 private:
  Result<> check_belongs(const PlaytestResults& part) const;

  std::optional<PlaytestResults> sum_;  ///< Its `shard` is the first that was added.
  std::map<std::int64_t, std::string> sources_;
};

}  // namespace grapeshot
