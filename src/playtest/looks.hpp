#pragma once

#include "playtest/shards.hpp"

namespace grapeshot {

/// Has a play-test stop once its answer is clear. It looks after 100 games, and again whenever their number has
/// doubled. Each look has an equal share of the one chance in 20 of being wrong.
class Looks {
 public:
  explicit Looks(Experiment whole);

  /// The games up to the next look. None once the answer is clear, or the last lot was cut short.
  std::optional<Experiment> next() const;
  void take(const Totals& lot);

  /// With a recipe for just the games that were wanted.
  PlaytestResults results() const;

 private:
  bool is_clear() const;

  Experiment whole_;
  Totals totals_;
  std::int64_t wanted_;
  bool is_over_ = false;
};

}  // namespace grapeshot
