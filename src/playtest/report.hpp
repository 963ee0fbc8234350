#pragma once

#include <string>
#include <vector>

#include "playtest/experiment.hpp"
#include "protocol/lab.hpp"

// What a play-test found. A share is from 0 to 1, a mean is for one game, and `low` and `high` bound a figure at 95%.
namespace grapeshot {

struct ObjectiveReport {
  std::string label;
  double mean_score = 0;
  double scored = 0;  ///< The share of the finished games in which it paid.
};
GRAPESHOT_FIELDS(ObjectiveReport, label, mean_score, scored)

struct SideReport {
  std::string name;
  std::int64_t wins = 0;
  double low = 0;  ///< `low` and `high` bound the side's share of all the games.
  double high = 0;
  double mean_score = 0;  ///< Over the finished games.
  std::vector<ObjectiveReport> objectives;
  std::optional<std::string> team;

  /// Its team's name, if it has one.
  const std::string& wins_as() const { return team ? *team : name; }
};
GRAPESHOT_FIELDS(SideReport, name, wins, low, high, mean_score, objectives, team)

struct EventReport {
  std::string name;
  std::int64_t games = 0;  ///< In which it happened, or for a stunt succeeded.
};
GRAPESHOT_FIELDS(EventReport, name, games)

struct LengthReport {
  int rounds = 0;
  std::int64_t games = 0;
};
GRAPESHOT_FIELDS(LengthReport, rounds, games)

struct NamedMean {
  std::string name;
  double mean = 0;
};
GRAPESHOT_FIELDS(NamedMean, name, mean)

struct LossReport {
  std::string name;
  int figures = 0;  ///< How many figures the side starts with.
  double mean = 0;
  std::vector<NamedMean> units;  ///< The heaviest first, as are `causes`.
  std::vector<NamedMean> causes;
  std::vector<SquareReport> squares;
};
GRAPESHOT_FIELDS(LossReport, name, figures, mean, units, causes, squares)

struct UnusedRule {
  std::string clause;
  std::string text;  ///< The rule's first sentence.
};
GRAPESHOT_FIELDS(UnusedRule, clause, text)

GRAPESHOT_ENUM(NotableKind, typical, closest, most_lopsided, first_unfinished)

struct NotableGame {
  NotableKind kind = NotableKind::typical;
  std::int64_t index = 0;
  std::uint64_t seed = 0;
  std::vector<Player> bots;
  std::optional<SideId> winner;
  int margin = 0;
  int rounds = 0;
  std::string command;  ///< The command line that saves this game.
};
GRAPESHOT_FIELDS(NotableGame, kind, index, seed, bots, winner, margin, rounds, command)

struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;
  /// Wider bounds, which hold for all of a sweep's differences at once.
  double joint_low = 0;
  double joint_high = 0;

  bool is_more_than_luck() const { return joint_low > 0 || joint_high < 0; }
};
GRAPESHOT_FIELDS(Estimate, mean, low, high, joint_low, joint_high)

/// What a side gains by this value of a sweep, against the first.
struct SideDifference {
  std::string name;
  Estimate share;
  std::optional<Estimate> score;  ///< None with fewer than two pairs of finished games.
};
GRAPESHOT_FIELDS(SideDifference, name, share, score)

/// What came of some more games, with a veteran in every seat.
struct SecondOpinion {
  std::int64_t games = 0;
  int nodes = 0;
  std::vector<std::int64_t> wins;  ///< By side.
  bool disagrees = false;
  std::string text;
};
GRAPESHOT_FIELDS(SecondOpinion, games, nodes, wins, disagrees, text)

struct PlaytestReport {
  std::string scenario;
  std::uint64_t seed = 0;
  std::optional<int> nodes;            ///< If a veteran played.
  std::optional<std::string> setting;  ///< In a sweep: `NAME=VALUE`.
  PlainVerdict verdict;
  bool uneven = false;  ///< Whether the sides' wins differ by more than luck explains.
  std::int64_t games = 0;
  std::int64_t draws = 0;
  std::int64_t unfinished = 0;
  std::int64_t refused_orders = 0;
  std::int64_t orders = 0;
  Digest digest;
  std::vector<SideReport> sides;
  std::vector<BotTotals> bots;
  std::vector<ClauseTotals> clauses;
  std::vector<UnusedRule> unused_rules;
  std::string round_word = "round";
  double mean_rounds = 0;
  std::vector<LengthReport> lengths;
  Length square_size;
  std::vector<LossReport> losses;  ///< For the board's `sides`, and then its `others`.
  std::vector<NotableGame> notable;
  std::vector<SideDifference> differences;
  std::vector<EventReport> events;
  std::vector<Finding> findings;  ///< Left for `findings_of`, which plays more games.
  std::string setting_words;      ///< `setting`, for a reader.
  int looks = 1;
  std::optional<SecondOpinion> second_opinion;

  /// The first side of each team. Team-mates win together, so only these are rivals.
  SideIds rivals() const;
};
GRAPESHOT_FIELDS(PlaytestReport, scenario, seed, nodes, setting, verdict, uneven, games, draws, unfinished,
                 refused_orders, orders, digest, sides, bots, clauses, unused_rules, round_word, mean_rounds, lengths,
                 square_size, losses, notable, differences, events, findings, second_opinion)

/// One for each of the experiment's batches.
std::vector<PlaytestReport> reports_of(const Experiment& experiment, std::span<const Totals> totals);

/// A report as `--json` prints it, with `bots`, `clauses` and `events` keyed by name.
Value document_of(const PlaytestReport& report);

}  // namespace grapeshot
