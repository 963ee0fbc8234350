#pragma once

#include <memory>

#include "rules/game.hpp"
#include "table/terrain.hpp"

namespace grapeshot {

/// A scenario that has been read and checked. It never changes, so threads share it. Its games may outlive it.
class Scenario {
 public:
  virtual ~Scenario() = default;

  virtual const Board& board() const = 0;
  /// The same for a game's screens: its counts of figures leave out the reserves that are secret (T26).
  virtual Board open_board() const { return board(); }
  virtual const Terrain& terrain() const = 0;
  /// The scenario with every option and table value filled in. Loading it gives this scenario again.
  virtual Value document() const = 0;

  /// The names of its events, and then of its stunts. Some are secret.
  virtual std::vector<std::string> happenings() const { return {}; }
  /// Each event with its sentence, for the referee.
  virtual std::vector<EventLook> events() const {
    return {};
  }  /// The same scenario, but none of its events ever comes due. Null if it has none.
  virtual std::shared_ptr<const Scenario> without_events() const { return nullptr; }

  /// Those whom a campaign carries over. Some may be secret.
  virtual std::vector<CastMember> cast() const { return {}; }

  /// If each game has a map of its own: this scenario on the one that these dice give. Its document names that map.
  virtual std::shared_ptr<const Scenario> drawn(Dice& /*dice*/) const { return nullptr; }

  /// The figures set out, with a bot in every seat, waiting for `Game::begin`.
  virtual std::unique_ptr<Game> set_up() const = 0;
  virtual Result<std::unique_ptr<Game>> restore(const Value& snapshot) const = 0;
};

using ScenarioPtr = std::shared_ptr<const Scenario>;

}  // namespace grapeshot
