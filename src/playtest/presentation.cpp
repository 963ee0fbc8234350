#include "playtest/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/lists.hpp"
#include "playtest/loss_map.hpp"
#include "playtest/numerals.hpp"
#include "playtest/report_tables.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot {
namespace {

std::vector<std::string> with_recipe(std::vector<std::string> phrases, const Recipe& recipe) {
  phrases.push_back(fmt::format("seed {}", recipe.seed));
  std::vector<std::string_view> bots;
  bots.reserve(recipe.bots.size());
  for (const Player bot : recipe.bots) bots.push_back(name_of(bot));
  if (std::ranges::count(bots, bots.front()) == std::ssize(bots)) {
    phrases.push_back(fmt::format("{} bots", bots.front()));
  } else {
    phrases.push_back(fmt::format("{}{}", fmt::join(bots, " v "), recipe.rotate ? " (rotated)" : ""));
  }
  if (among(recipe.bots, Player::veteran)) phrases.push_back(with_commas(recipe.nodes) + " nodes");
  phrases.insert(phrases.end(), recipe.settings.begin(), recipe.settings.end());
  return phrases;
}

/// What was played, a phrase at a time: the games, the seed, the bots, the settings.
std::vector<std::string> conditions_of(const PlaytestResults& results) {
  const Recipe& recipe = results.experiment.recipe;
  std::vector<std::string> phrases{games_in_words(results.totals.front().games) + (recipe.sweep ? " a value" : "")};
  if (results.stopped()) phrases.push_back("stopped short of " + with_commas(results.range().size()));
  if (results.was_clear_early) phrases.emplace_back("stopped once the answer was clear");
  if (results.shard) phrases.push_back("shard " + results.shard->stored());
  return with_recipe(std::move(phrases), recipe);
}

std::vector<std::string> conditions_of(const Experiment& experiment, const BalanceReport& balance) {
  std::vector<std::string> phrases{games_in_words(experiment.recipe.games) + " a value"};
  if (!balance.check) phrases.emplace_back("stopped before the search was over");
  return with_recipe(std::move(phrases), experiment.recipe);
}

std::string title_of(const NotableGame& game) {
  return fmt::format("{}: game {}", capitalised(with_spaces(name_of(game.kind))), game.index);
}

std::string story_of(const NotableGame& game, const PlaytestReport& report) {
  if (game.kind == NotableKind::first_unfinished) {
    return fmt::format("{} did not finish, {} because a bot’s order was refused. That is a fault in Grapeshot.",
                       games_in_words(report.unfinished), report.refused_orders);
  }
  const std::string rounds = counted(game.rounds, report.round_word);
  if (!game.winner) return fmt::format("A draw, after {}.", rounds);
  const std::string winner = capitalised(report.sides.at(game.winner->index()).wins_as());
  const std::string points = counted(std::abs(game.margin), "point");
  if (game.margin > 0) return fmt::format("{} won by {}, in {}.", winner, points, rounds);
  return fmt::format("{} won in {}, though {}.", winner, rounds,
                     game.margin == 0 ? "level on points" : points + " behind");
}

void add_section(Presentation& shown, std::string title, const PlaytestReport& report, const Batch& batch) {
  if (shown.batches.empty()) shown.digest = report.digest;
  shown.batches.push_back(batch);
  ReportSection& section = shown.report.chapters.emplace_back();
  section.title = std::move(title);
  section.verdict = report.verdict;
  section.board = batch.scenario->board();
  if (report.games == 0) return;

  section.exhibits = detail_tables(report);
  section.exhibits.insert(section.exhibits.begin(), wins_table(report));
  section.falls = loss_map_of(*batch.scenario, report);
  for (const NotableGame& game : report.notable) {
    section.games.push_back({game.index, title_of(game), story_of(game, report), game.winner, game.command});
  }
  section.unused_rules = unused_rules_table(report);
  section.used_rules = clauses_table(report);
  section.findings = report.findings;
}

}  // namespace

Presentation presentation_of(const PlaytestResults& results) {
  const Experiment& experiment = results.experiment;
  const std::vector<PlaytestReport> reports = reports_of(results);
  Presentation shown{.compares = experiment.recipe.sweep.has_value(),
                     .board = experiment.scenario->board(),
                     .widest_board = experiment.widest_board()};
  shown.report.verdict = shown.compares ? verdict_on_sweep(reports) : reports.front().verdict;
  shown.report.circumstances = conditions_of(results);
  if (shown.compares) shown.report.comparison = comparison_tables(reports);
  for (std::size_t i = 0; i < reports.size(); ++i) {
    add_section(shown, reports[i].setting_words, reports[i], experiment.batches[i]);
  }
  return shown;
}

Presentation presentation_of(const Experiment& experiment, const BalanceReport& balance) {
  Presentation shown{.report = {balance.verdict, conditions_of(experiment, balance), comparison_tables(balance.tried)},
                     .compares = true,
                     .board = experiment.scenario->board(),
                     .widest_board = experiment.scenario->board()};
  for (const auto& [title, report, batch] : parts_of(experiment, balance)) {
    add_section(shown, title, report, batch);
    if (batch.bots.size() > shown.widest_board.sides.size()) shown.widest_board = batch.scenario->board();
  }
  return shown;
}

Presentation presentation_of(const Experiment& experiment, const EveningReport& evening) {
  Presentation shown{.report = {.verdict = evening.verdict,
                                .circumstances = with_recipe({games_in_words(experiment.recipe.games) + " a value"},
                                                             experiment.recipe),
                                .remedies = evening.remedies},
                     .compares = true,
                     .board = experiment.scenario->board(),
                     .widest_board = experiment.scenario->board()};
  for (const auto& [title, report, batch] : evening.parts) add_section(shown, title, report, batch);
  return shown;
}

}  // namespace grapeshot
