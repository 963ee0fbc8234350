#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "protocol/choices.hpp"

// The record of whoever plays at the host's screen: how each game ended, what to try next, and the battle of the day.
namespace grapeshot {

GRAPESHOT_ENUM(WinOrLoss, won, lost, drawn)

struct GameResult {
  static constexpr std::array required{"key", "scenario", "title", "against", "ending", "ended"};

  std::string key;  ///< The same for every copy of one game, wherever it is stored and however it ends.
  std::string scenario;
  std::string title;
  Player against = Player::regular;
  WinOrLoss ending = WinOrLoss::drawn;
  std::int64_t ended = 0;  ///< Seconds since 1970.
};
GRAPESHOT_FIELDS(GameResult, key, scenario, title, against, ending, ended)

struct WinsAndLosses {
  Player against = Player::regular;
  int won = 0;
  int lost = 0;
  int drawn = 0;
};
GRAPESHOT_FIELDS(WinsAndLosses, against, won, lost, drawn)

struct ScenarioRecord {
  std::string title;
  std::vector<WinsAndLosses> levels;  ///< One for each of the record's `totals`.
};
GRAPESHOT_FIELDS(ScenarioRecord, title, levels)

struct NextGame {
  std::string scenario;
  std::string title;
  Player against = Player::regular;
  std::string reason;
};
GRAPESHOT_FIELDS(NextGame, scenario, title, against, reason)

struct DailyBattle {
  std::string game;                 ///< Its title.
  std::optional<WinOrLoss> ending;  ///< The best so far, if it has been played to its end.
  int days_running = 0;             ///< The unbroken run of days whose battles were finished, up to today or yesterday.
  std::string scenario;             ///< Its name, by which a stored game of it is known.
};
GRAPESHOT_FIELDS(DailyBattle, game, ending, days_running, scenario)

struct GetPlayerRecord {
  static constexpr std::array required{"date"};

  std::string date;  ///< The player's own, as `2027-01-31`.
};
GRAPESHOT_FIELDS(GetPlayerRecord, date)

struct PlayerRecord {
  std::vector<WinsAndLosses> totals;      ///< For each kind of opponent that has been met, the easiest first.
  std::vector<ScenarioRecord> scenarios;  ///< The latest first.
  std::vector<NextGame> next;             ///< The most fitting first.
  DailyBattle daily;
};
GRAPESHOT_FIELDS(PlayerRecord, totals, scenarios, next, daily)

/// Makes the battle of that day, and creates a game of it against the computer.
struct StartDailyBattle {
  static constexpr std::array required{"date"};

  std::string date;
};
GRAPESHOT_FIELDS(StartDailyBattle, date)

struct ExportResults {};
GRAPESHOT_FIELDS(ExportResults)

struct GameResults {
  std::vector<GameResult> results;
};
GRAPESHOT_FIELDS(GameResults, results)

/// Of two results of one game, the later is kept. The reply lists those that were taken in.
struct ImportResults {
  static constexpr std::array required{"results"};

  std::vector<GameResult> results;
};
GRAPESHOT_FIELDS(ImportResults, results)

struct ClearResults {};
GRAPESHOT_FIELDS(ClearResults)

}  // namespace grapeshot
