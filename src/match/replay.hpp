#pragma once

#include "match/dice_source.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// Plays a match again from its acts and dice, by today's rules: to check it, or to go back in it.
class Replay {
 public:
  Replay(const Scenario& scenario, DiceSource first_dice_source)
      : game_{scenario.set_up()}, dice_source_{std::move(first_dice_source)} {}

  /// Plays on to the end of `entries`, which start with the match's first. After a refusal the replay cannot be used.
  Result<> play(std::span<const Entry> entries);

  const Game& game() const { return *game_; }
  Digest digest() const { return digest_; }
  const DiceSource& dice_source() const { return dice_source_; }
  /// The first roll so far that was not the one that the seed gives.
  const std::string& unfair() const { return unfair_; }

 private:
  Result<> step(const Entry& entry);

  std::unique_ptr<Game> game_;
  DiceSource dice_source_;
  Digest digest_;
  std::size_t entries_ = 0;
  int orders_ = 0;
  std::string unfair_;
};

}  // namespace grapeshot
