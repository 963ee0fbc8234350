#include "services/trial.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "catalog/catalog.hpp"
#include "playtest/circumstances.hpp"
#include "playtest/csv.hpp"
#include "playtest/exhibits.hpp"
#include "playtest/falls.hpp"
#include "playtest/html.hpp"
#include "playtest/numerals.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot {
namespace {

/// The Lab holds a CSV row for each of them, where the command line writes it out.
constexpr std::int64_t most_trial_games = 200'000;

Result<> check_trial(const StartTrial& ask, const Board& board, std::int64_t values) {
  if (ask.sweep && ask.vary) return refuse("a trial either compares values or searches for one, not both");
  if (ask.games < 1) return refuse("play at least one game");
  if (ask.games > most_trial_games / values) {
    return refuse(fmt::format("the Lab plays at most {} in all; the command line has no limit",
                              games_in_words(most_trial_games)));
  }
  if (ask.seed < 0) return refuse("a seed cannot be negative");
  if (ask.nodes && (*ask.nodes < 1 || *ask.nodes > Budget::most_nodes)) {
    return refuse(fmt::format("the veteran takes from 1 to {} nodes", with_commas(Budget::most_nodes)));
  }
  if (among(ask.bots, Player::person)) return refuse("only bots play in the Lab");
  if (ask.bots.size() == 1 || ask.bots.size() == board.sides.size()) return {};
  return refuse(fmt::format("{} takes {} bots, or one for all", board.title, board.sides.size()));
}

void add_chapter(TrialResults& results, std::string title, const PlaytestReport& report, const Batch& batch) {
  if (report.games == 0) return;
  const Scenario& scenario = *batch.scenario;
  Chapter chapter{.title = std::move(title),
                  .verdict = report.verdict,
                  .board = scenario.board(),
                  .exhibits = detail_exhibits(report),
                  .falls = {falls_in_words(scenario, report), has_many_maps(scenario), report.square_size},
                  .unused_rules = unused_rules_exhibit(report),
                  .used_rules = clauses_exhibit(report)};
  chapter.exhibits.insert(chapter.exhibits.begin(), wins_exhibit(report));
  for (const LossReport& side : report.losses) chapter.falls.by_side.push_back(side.squares);
  for (const NotableGame& game : report.notable) {
    chapter.games.push_back({game.index, title_of(game), story_of(game, report), game.winner});
  }
  results.report.chapters.push_back(std::move(chapter));
  results.batches.push_back(batch);
}

TrialResults results_of(const Findings& findings) {
  TrialResults results;
  const Experiment& experiment = findings.experiment;
  const std::vector<PlaytestReport> reports = reports_of(experiment, findings.totals);
  const bool compares = experiment.recipe.sweep && reports.front().games > 0;
  results.report.verdict = compares ? verdict_on_sweep(reports) : reports.front().verdict;
  results.report.circumstances = circumstances_of(findings);
  if (compares) results.report.comparison = comparison_exhibits(reports);
  for (std::size_t i = 0; i < reports.size(); ++i) {
    add_chapter(results, reports[i].setting.value_or(""), reports[i], experiment.batches[i]);
  }
  results.html = html_report(findings);
  return results;
}

TrialResults results_of(const Experiment& experiment, const BalanceReport& balance) {
  TrialResults results{
      .report = {balance.verdict, circumstances_of(experiment, balance), comparison_exhibits(balance.tried)},
      .html = html_report(experiment, balance)};
  for (const auto& [title, report, batch] : parts_of(experiment, balance)) add_chapter(results, title, report, batch);
  return results;
}

}  // namespace

Result<Trial> Trial::plan(const StartTrial& ask, ScenarioPtr scenario) {
  const Board& board = scenario->board();
  // A command cannot name one of the host's own scenarios, but only a file that it has been downloaded to.
  const bool shipped = among(shipped_scenario_names(), ask.scenario);
  Recipe recipe{.scenario = shipped ? ask.scenario : "mine.toml",
                .settings = ask.settings,
                .bots = ask.bots.size() == 1 ? std::vector(board.sides.size(), ask.bots.front()) : ask.bots,
                .rotate = ask.rotate,
                .seed = static_cast<std::uint64_t>(ask.seed),
                .games = ask.games,
                .nodes = ask.nodes.value_or(Budget::usual_nodes)};
  if (ask.sweep) {
    auto sweep = parse_sweep(*ask.sweep);
    if (!sweep) return refuse(sweep.error());
    recipe.sweep = *std::move(sweep);
  }
  if (auto sound = check_trial(ask, board, recipe.sweep ? std::ssize(recipe.sweep->values) : 1); !sound) {
    return refuse(sound.error());
  }
  auto experiment = prepare_experiment(std::move(recipe), std::move(scenario));
  if (!experiment) return refuse(experiment.error());
  Trial trial;
  trial.experiment_ = *std::move(experiment);
  if (!ask.vary) return trial;
  return parse_variation(*ask.vary)
      .and_then([&](const Variation& variation) {
        return BalanceSearch::start(trial.experiment_.recipe, trial.experiment_.scenario, variation);
      })
      .map([&](BalanceSearch search) {
        trial.search_ = std::move(search);
        return std::move(trial);
      });
}

Result<std::optional<Experiment>> Trial::next() {
  Result<std::optional<Experiment>> wanted;
  if (search_) {
    wanted = search_->next();
  } else if (totals_.empty()) {
    wanted = experiment_;
  }
  if (wanted && *wanted) csv_ = {csv_heading(**wanted)};
  return wanted;
}

void Trial::add_csv_rows(const std::string& rows) {
  constexpr std::size_t full = 500'000;
  if (csv_.back().size() >= full) csv_.emplace_back();
  csv_.back() += rows;
}

void Trial::take(std::vector<Totals> totals) {
  totals_ = std::move(totals);
  if (search_) search_->take(totals_.front());
}

TrialResults Trial::results() && {
  const auto balance = search_ ? std::optional{search_->report()} : std::nullopt;
  TrialResults results = balance ? results_of(experiment_, *balance)
                                 : results_of({.experiment = experiment_, .totals = std::move(totals_)});
  if (!balance || balance->check) results.csv = std::move(csv_);
  results.report.csv_parts = static_cast<int>(results.csv.size());
  return results;
}

}  // namespace grapeshot
