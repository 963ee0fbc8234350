#include "host/results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/codec.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "catalog/catalog.hpp"

namespace grapeshot {
namespace {

using Results = std::span<const GameResult>;

/// The easiest first. The record's columns are in this order.
constexpr std::array opponents{Player::stand,   Player::random,  Player::rush,    Player::beginner,
                               Player::recruit, Player::regular, Player::veteran, Player::person};
constexpr std::array levels{Player::beginner, Player::recruit, Player::regular, Player::veteran};

std::ptrdiff_t rank_of(Player player) { return std::ranges::find(opponents, player) - opponents.begin(); }

void count_in(std::vector<WinsAndLosses>& columns, const GameResult& result) {
  WinsAndLosses& column = *std::ranges::find(columns, result.against, &WinsAndLosses::against);
  column.won += result.ending == WinOrLoss::won ? 1 : 0;
  column.lost += result.ending == WinOrLoss::lost ? 1 : 0;
  column.drawn += result.ending == WinOrLoss::drawn ? 1 : 0;
}

bool has_played(Results results, std::string_view scenario) {
  return std::ranges::count(results, scenario, &GameResult::scenario) > 0;
}

bool has_beaten(Results results, std::string_view scenario, Player level) {
  return std::ranges::any_of(results, [&](const GameResult& result) {
    return result.scenario == scenario && result.against == level && result.ending == WinOrLoss::won;
  });
}

std::string level_name(Player level) { return "the " + capitalised(std::string{name_of(level)}); }

NextGame suggest(std::string_view scenario, Player level, std::string reason) {
  return {std::string{scenario}, load_shipped_scenario(scenario).value()->board().title, level, std::move(reason)};
}

/// The same scenario: a level up after a win, and after a defeat a level down, unless that one has been beaten.
std::optional<NextGame> rematch(Results results, const GameResult& last) {
  const auto level = static_cast<std::size_t>(std::ranges::find(levels, last.against) - levels.begin());
  const std::string enemy = level_name(last.against);
  if (last.ending == WinOrLoss::won) {
    for (const Player harder : std::span{levels}.subspan(level)) {
      if (has_beaten(results, last.scenario, harder)) continue;
      return suggest(last.scenario, harder, fmt::format("You beat {} here.", enemy));
    }
    return std::nullopt;
  }
  if (last.ending == WinOrLoss::drawn) return suggest(last.scenario, last.against, "Settle the draw.");
  if (level == 0 || has_beaten(results, last.scenario, levels.at(level - 1))) {
    return suggest(last.scenario, last.against, "Get your own back.");
  }
  return suggest(last.scenario, levels.at(level - 1), fmt::format("You lost to {} here. Try an easier enemy.", enemy));
}

bool is_of(const RuleSet& game, const GameResult& result) {
  return result.scenario == game.lesson || among(game.scenarios, result.scenario);
}

/// Follows on from the latest game of a shipped scenario: that one again, another of its game, and another game.
std::vector<NextGame> next_games(Results results) {
  const auto is_played = [&](std::string_view scenario) { return has_played(results, scenario); };
  const auto shipped = shipped_scenario_names();
  const auto last = std::ranges::find_if(results, [&](const GameResult& one) { return among(shipped, one.scenario); });
  std::optional<NextGame> again;
  std::optional<NextGame> new_scenario;
  std::optional<NextGame> new_game;
  for (const RuleSet& game : rule_sets()) {
    const auto latest = std::ranges::find_if(results, [&](const GameResult& one) { return is_of(game, one); });
    const bool is_tried = latest != results.end();
    const bool is_on_a_level = is_tried && latest->scenario != game.lesson && among(levels, latest->against);
    if (is_on_a_level && latest == last) again = rematch(results, *last);
    const auto fresh = std::ranges::find_if_not(game.scenarios, is_played);
    if (fresh == game.scenarios.end()) continue;
    if (!is_tried && !new_game) {
      new_game =
          suggest(game.lesson, levels.front(), fmt::format("A lesson in {}, which you have yet to try.", game.title));
    } else if (is_tried && (!new_scenario || latest == last)) {
      const Player level = is_on_a_level && latest->ending == WinOrLoss::won ? latest->against : levels.front();
      new_scenario = suggest(*fresh, level, fmt::format("More of {}.", game.title));
    }
  }
  std::vector<NextGame> next;
  for (const auto& found : {again, new_scenario, new_game}) {
    if (found) next.push_back(*found);
  }
  return next;
}

/// The computer plays on for a side that concedes, but the defeat belongs to whoever sat down to play it.
std::vector<Player> players_of(const Match& match, const Outcome& outcome) {
  std::vector<Player> players = match.players();
  const auto* begun = std::get_if<Begin>(&match.entries().at(0).act);
  for (std::size_t side = 0; begun != nullptr && side < players.size(); ++side) {
    if (outcome.scores.at(side).conceded) players[side] = begun->players.at(side);
  }
  return players;
}

DailyBattle daily_battle(Results results, Day today) {
  DailyBattle daily{.game = std::string{daily_game(today).title}, .scenario = daily_battle_name(today)};
  for (const GameResult& result : results) {
    if (result.scenario != daily.scenario || daily.ending == WinOrLoss::won) continue;
    if (!daily.ending || result.ending != WinOrLoss::lost) daily.ending = result.ending;
  }
  constexpr std::chrono::days one{1};
  for (Day day = daily.ending ? today : today - one; has_played(results, daily_battle_name(day)); day -= one) {
    ++daily.days_running;
  }
  return daily;
}

}  // namespace

std::optional<GameResult> result_of(const Match& match, const MatchAccess& access, std::int64_t ended) {
  const auto outcome = match.outcome();
  if (!outcome) return std::nullopt;
  const Board& board = match.scenario().board();
  const std::vector<Player> players = players_of(match, *outcome);
  const SideIds here = those(ids_below<SideId>(players.size()), [&](SideId side) {
    return players[side.index()] == Player::person && !access.seats.at(side.index()).away;
  });
  if (here.empty()) return std::nullopt;
  const SideIds teams = teams_of(board.sides);
  std::optional<Player> hardest;
  for (const SideId side : ids_below<SideId>(players.size())) {
    if (teams[side.index()] == teams[here.front().index()]) continue;
    if (among(here, side)) return std::nullopt;
    if (!hardest || rank_of(players[side.index()]) > rank_of(*hardest)) hardest = players[side.index()];
  }
  if (!hardest) return std::nullopt;
  const WinOrLoss decided = among(outcome->winners, here.front()) ? WinOrLoss::won : WinOrLoss::lost;
  const bool is_drawn = outcome->winners.empty() && !outcome->scores.at(here.front().index()).conceded;
  return GameResult{.key = Digest{}.add(match.seed()).add(board.scenario).stored(),
                    .scenario = board.scenario,
                    .title = board.title,
                    .against = *hardest,
                    .ending = is_drawn ? WinOrLoss::drawn : decided,
                    .ended = ended};
}

std::optional<GameResult> parse_result(const std::string& text) {
  auto result = from_json<GameResult>(text);
  return result ? std::optional{std::move(*result)} : std::nullopt;
}

PlayerRecord player_record(std::vector<GameResult> results, Day today) {
  // The store has the latest last, which settles the order of games that ended in the same second.
  std::ranges::reverse(results);
  std::ranges::stable_sort(results, std::greater{}, &GameResult::ended);
  PlayerRecord record{.daily = daily_battle(results, today)};
  if (results.empty()) return record;
  record.next = next_games(results);
  for (const Player against : opponents) {
    if (std::ranges::count(results, against, &GameResult::against) > 0) record.totals.push_back({against});
  }
  const std::vector<WinsAndLosses> blank = record.totals;
  std::map<std::string_view, std::size_t> rows;
  for (const GameResult& result : results) {
    const bool is_daily = result.scenario.starts_with(daily_prefix);
    const auto [row, is_new] = rows.try_emplace(is_daily ? daily_prefix : result.scenario, rows.size());
    if (is_new) record.scenarios.push_back({is_daily ? "Battles of the day" : result.title, blank});
    count_in(record.scenarios[row->second].levels, result);
    count_in(record.totals, result);
  }
  return record;
}

}  // namespace grapeshot
