#pragma once

#include "match/match.hpp"

namespace grapeshot {

/// Plays one match again from its orders and dice. It goes on from where it was, or from a place that it has passed,
/// so it must be dropped when an order is undone.
class Replay {
 public:
  /// Goes to the moment before the next order, after so many have been given.
  Result<> seek(const Match& match, int orders);

  /// These three tell of the place that the last successful `seek` went to.
  const Game& game() const { return *here_.game; }
  Digest digest() const { return here_.digest; }
  /// The events since the last order was given.
  std::span<const Event> events(const Match& match) const;

 private:
  struct Place {
    std::shared_ptr<const Game> game;
    Digest digest;
    std::size_t entries = 0;
    int orders = 0;
    std::size_t first_event = 0;
  };

  Result<> step(const std::vector<Entry>& entries);

  Place here_;
  std::vector<Place> passed_;
};

}  // namespace grapeshot
