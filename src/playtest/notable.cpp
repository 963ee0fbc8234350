#include "playtest/notable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/lists.hpp"

namespace grapeshot {
namespace {

using Endings = std::vector<EndingTotals>;

/// The ending of the median game, taking the endings in the order given.
EndingTotals median_ending(const Endings& endings) {
  std::int64_t games = 0;
  for (const EndingTotals& ending : endings) games += ending.games;
  std::int64_t passed = 0;
  for (const EndingTotals& ending : endings) {
    passed += ending.games;
    if (2 * passed >= games) return ending;
  }
  return endings.back();
}

EndingTotals typical_ending(const Endings& endings) {
  std::map<std::optional<SideId>, std::int64_t> results;
  for (const EndingTotals& ending : endings) results[ending.winner] += ending.games;
  const auto commonest = std::ranges::max_element(results, {}, [](const auto& result) { return result.second; })->first;
  const Endings alike = those(endings, [&](const EndingTotals& ending) { return ending.winner == commonest; });
  const int margin = median_ending(alike).margin;
  return median_ending(those(alike, [&](const EndingTotals& ending) { return ending.margin == margin; }));
}

}  // namespace

std::vector<NotableGame> notable_games(const Experiment& experiment, std::size_t batch, const Totals& totals) {
  std::vector<NotableGame> games;
  const auto note = [&](NotableKind kind, const EndingTotals& ending) {
    const std::int64_t index = ending.first;
    games.push_back({.kind = kind,
                     .index = index,
                     .seed = experiment.batches[batch].seed_of(index),
                     .bots = experiment.batches[batch].bots_of(index),
                     .winner = ending.winner,
                     .margin = ending.margin,
                     .rounds = ending.rounds,
                     .command = fmt::format("{} --save {}.json", experiment.command_for(batch, index), name_of(kind))});
  };
  if (!totals.endings.empty()) {
    const auto closeness = [](const EndingTotals& game) {
      return std::tuple{std::abs(game.margin), -game.rounds, game.first};
    };
    const auto evenness = [](const EndingTotals& game) { return std::tuple{-game.margin, game.rounds, game.first}; };
    note(NotableKind::typical, typical_ending(totals.endings));
    note(NotableKind::closest, std::ranges::min(totals.endings, {}, closeness));
    note(NotableKind::most_lopsided, std::ranges::min(totals.endings, {}, evenness));
  }
  if (totals.first_unfinished) note(NotableKind::first_unfinished, {.first = *totals.first_unfinished});
  return games;
}

}  // namespace grapeshot
