#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "protocol/messages.hpp"
#include "rules/journal.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// A play-test keeps no history, so it has no log, undo or save.
enum class History : std::uint8_t { kept, dropped };

/// A game with its players, its dice and its history.
class Match {
 public:
  /// `players` has one for each side. The dice of each order, and a bot's own chances, depend only on the seed and on
  /// how many orders came before.
  Match(ScenarioPtr scenario, std::vector<Player> players, std::uint64_t seed, History history = History::kept);

  static Result<Match> load(const Value& save);
  Value save() const;
  /// Plays the saved orders and dice from the start, and refuses if they do not lead to the saved digest and snapshot.
  Result<> verify() const;

  const Scenario& scenario() const;
  const Game& game() const;
  const std::vector<Player>& players() const;
  /// Its events have their text.
  const Journal& journal() const;
  /// Answers by standing order are not counted.
  int orders() const;

  Result<> give(const Order& order);
  /// Whether a bot's seat is being waited for.
  bool bot_to_play() const;
  /// One order. A refusal is a fault in the bot.
  Result<> play_bot();
  void set_player(SideId side, Player player);
};

}  // namespace grapeshot
