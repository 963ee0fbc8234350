#pragma once

#include "match/match.hpp"

namespace grapeshot {

/// Plays one match again from its orders and dice. It goes on from where it was, or from a place that it has passed,
/// so it must be dropped when an order is undone.
class Replay {
 public:
  struct Place {
    std::shared_ptr<const Game> game;
    Digest digest;
    Cup cup;
    std::size_t entries = 0;
    int orders = 0;
    std::size_t first_event = 0;
    std::string unfair;  ///< The first roll on the way here that was not the one that the seed gives.
  };

  /// Goes to the moment before the next order, after so many have been given.
  Result<> seek(const Match& match, int orders);

  /// These tell of the place that the last successful `seek` went to.
  const Place& place() const { return here_; }
  const Game& game() const { return *here_.game; }
  /// The events since the last order was given.
  std::span<const Event> events(const Match& match) const { return log(match).subspan(here_.first_event); }
  std::span<const Event> log(const Match& match) const;

 private:
  Result<> step(const std::vector<Entry>& entries);

  Place here_;
  std::vector<Place> passed_;
};

}  // namespace grapeshot
