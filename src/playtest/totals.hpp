#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "protocol/choices.hpp"
#include "rules/journal.hpp"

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
  std::vector<Loss> losses;
  SideIds teams;               ///< By side.
  std::vector<bool> happened;  ///< For each of `Scenario::happenings`.

  bool is_won_by(SideId side) const;
  /// The side that won, or the first of its team.
  std::optional<SideId> winner() const;
  /// The winning team's points less the best of the others'. In a draw, the best less the next best.
  int margin() const;
};

// Each of the following structs is a row of totals. `add` merges two rows that have the same `key`.

struct SideTotals {
  SideId side;
  std::int64_t wins = 0;
  std::int64_t points = 0;

  auto key() const { return side; }
  void add(const SideTotals& more);
};
GRAPESHOT_FIELDS(SideTotals, side, wins, points)

struct BotTotals {
  Player bot = Player::regular;
  std::int64_t seats = 0;  ///< How many seats this bot played, summed over the games.
  std::int64_t wins = 0;

  auto key() const { return bot; }
  void add(const BotTotals& more);
};
GRAPESHOT_FIELDS(BotTotals, bot, seats, wins)

struct ClauseTotals {
  std::string clause;
  std::int64_t events = 0;

  /// Sorts by number within a rulebook, so that A2 comes before A10.
  auto key() const {
    const std::string_view id = clause;
    return std::tuple{id.substr(0, 1), id.size(), id};
  }
  void add(const ClauseTotals& more) { events += more.events; }
};
GRAPESHOT_FIELDS(ClauseTotals, clause, events)

/// The games in which an event happened or a stunt succeeded.
struct HappeningTotals {
  std::size_t index = 0;  ///< Among `Scenario::happenings`.
  std::int64_t games = 0;

  auto key() const { return index; }
  void add(const HappeningTotals& more) { games += more.games; }
};
GRAPESHOT_FIELDS(HappeningTotals, index, games)

struct ObjectiveTotals {
  SideId side;
  std::string label;
  int line = 0;  ///< Its highest place on the score sheet.
  std::int64_t points = 0;
  std::int64_t games_scored = 0;

  auto key() const { return std::tie(side, label); }
  void add(const ObjectiveTotals& more);
};
GRAPESHOT_FIELDS(ObjectiveTotals, side, label, line, points, games_scored)

/// The games that ended alike.
struct EndingTotals {
  std::optional<SideId> winner;
  int margin = 0;
  int rounds = 0;
  std::int64_t games = 0;
  std::int64_t first = 0;  ///< The lowest index among these games.

  auto key() const { return std::tie(winner, margin, rounds); }
  void add(const EndingTotals& more);
};
GRAPESHOT_FIELDS(EndingTotals, winner, margin, rounds, games, first)

/// A side's losses of one unit, or to one cause.
struct LossTotals {
  SideId side;
  std::string name;
  std::int64_t figures = 0;

  auto key() const { return std::tie(side, name); }
  void add(const LossTotals& more) { figures += more.figures; }
};
GRAPESHOT_FIELDS(LossTotals, side, name, figures)

/// A side's losses in one square of the table.
struct SquareTotals {
  SideId side;
  Point at;  ///< Its middle.
  std::int64_t figures = 0;

  auto key() const { return std::tie(side, at); }
  void add(const SquareTotals& more) { figures += more.figures; }
};
GRAPESHOT_FIELDS(SquareTotals, side, at, figures)

/// How a side's games differ from those with the same seeds under a sweep's first value.
struct ShiftTotals {
  SideId side;
  std::int64_t gained = 0;  ///< Games that the side won under this value and not under the first.
  std::int64_t lost = 0;
  std::int64_t scored_pairs = 0;  ///< The pairs in which both games finished. The sums below are over these.
  std::int64_t points = 0;
  std::int64_t squared_points = 0;

  auto key() const { return side; }
  void add(const ShiftTotals& more);
};
GRAPESHOT_FIELDS(ShiftTotals, side, gained, lost, scored_pairs, points, squared_points)

/// A sum that wraps round, stored in hex since many JSON readers would round it.
struct DigestSum {
  std::uint64_t sum = 0;

  std::string stored() const;
  static Result<DigestSum> from_stored(const std::string& hex);
};

/// Totals over any number of games. All are whole numbers in sorted rows, so the order of adding makes no difference,
/// and their size depends on the scenario and not on the number of games.
struct Totals {
  std::int64_t games = 0;
  std::int64_t draws = 0;
  std::int64_t unfinished = 0;
  std::optional<std::int64_t> first_unfinished;  ///< The lowest index, so that the game can be looked into.
  std::int64_t refused_orders = 0;
  std::int64_t orders = 0;
  DigestSum digests;  ///< The sum of each game's digest, hashed with its index.
  std::vector<SideTotals> sides;
  std::vector<BotTotals> bots;
  std::vector<ClauseTotals> clauses;
  std::vector<ObjectiveTotals> objectives;
  std::vector<EndingTotals> endings;
  std::vector<LossTotals> units;
  std::vector<LossTotals> causes;
  std::vector<SquareTotals> squares;
  std::vector<ShiftTotals> shifts;
  std::vector<HappeningTotals> happenings;

  void add(const GameRecord& game, const Layout& table);
  /// Records how a game differs from `twin`, the game with the same seed under a sweep's first value.
  void compare(const GameRecord& game, const GameRecord& twin);
  void add(const Totals& more);

  SideTotals of(SideId side) const;
};
GRAPESHOT_FIELDS(Totals, games, draws, unfinished, first_unfinished, refused_orders, orders, digests, sides, bots,
                 clauses, objectives, endings, units, causes, squares, shifts, happenings)

/// The side of the squares in which losses are counted: whole inches, and at most 48 to the table's longer edge.
Length square_size(const Layout& table);

/// A hash of all that happened in all the games.
Digest digest_of(const Totals& totals);

}  // namespace grapeshot
