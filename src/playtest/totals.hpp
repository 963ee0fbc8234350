#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "base/digest.hpp"
#include "protocol/clause.hpp"
#include "protocol/messages.hpp"

namespace grapeshot {

/// What a play-test learns from one game.
struct GameRecord {
  std::int64_t index = 0;
  std::vector<Player> bots;        ///< By side.
  std::optional<Outcome> outcome;  ///< None if it was cut short.
  bool refused = false;            ///< It stopped because a bot's order was refused.
  int orders = 0;
  Digest digest;
  std::map<Clause, std::int64_t> citations;
};

struct SideTotals {
  std::int64_t wins = 0;
  std::int64_t points = 0;  ///< Over the finished games.

  bool operator==(const SideTotals&) const = default;
};

struct BotTotals {
  std::int64_t seats = 0;  ///< One for each side that it played in each game.
  std::int64_t wins = 0;

  bool operator==(const BotTotals&) const = default;
};
GRAPESHOT_FIELDS(BotTotals, seats, wins)

/// Totals over any number of games. All are whole numbers, so the order in which games are added makes no difference.
struct Totals {
  explicit Totals(std::size_t side_count) : sides(side_count) {}

  void add(const GameRecord& game);
  bool operator==(const Totals&) const = default;

  std::int64_t games = 0;
  std::int64_t draws = 0;
  std::int64_t unfinished = 0;
  std::optional<std::int64_t> first_unfinished;  ///< The lowest index, so that the game can be looked into.
  std::int64_t refused_orders = 0;
  std::int64_t orders = 0;
  std::uint64_t digest_sum = 0;  ///< Of each game's digest hashed with its index. It wraps round.
  std::vector<SideTotals> sides;
  std::map<Player, BotTotals> bots;
  std::map<Clause, std::int64_t> clauses;
};

}  // namespace grapeshot
