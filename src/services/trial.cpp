#include "services/trial.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "catalog/catalog.hpp"
#include "playtest/csv.hpp"
#include "playtest/html.hpp"
#include "playtest/numerals.hpp"
#include "playtest/second_opinion.hpp"

namespace grapeshot {
namespace {

/// The Lab has a limit because it holds every game's CSV row in memory. The command line streams them.
constexpr std::int64_t most_trial_games = 200'000;

Result<> check_trial(const StartTrial& ask, const Board& board, std::int64_t values) {
  if (int{ask.sweep.has_value()} + int{ask.vary.has_value()} + int{ask.even_up} > 1)
    return refuse("a trial either compares values or searches for one, not both");
  if (ask.second_opinion && (ask.sweep || ask.vary || ask.even_up))
    return refuse("the veteran checks only a plain play-test");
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

/// The Lab leaves out the sections in which no game was played.
TrialResults results_of(Presentation shown) {
  TrialResults results{.html = html_report(shown)};
  results.report = std::move(shown.report);
  std::vector<ReportSection>& sections = results.report.chapters;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (has_games(sections[i])) results.batches.push_back(shown.batches[i]);
  }
  // A trial that was cancelled before its first game has nothing to compare.
  if (!sections.empty() && !has_games(sections.front())) {
    results.report.verdict = sections.front().verdict;
    results.report.comparison.clear();
  }
  std::erase_if(sections, [](const ReportSection& section) { return !has_games(section); });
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
  trial.wants_second_opinion_ = ask.second_opinion;
  if (ask.even_up) trial.evening_.emplace(trial.experiment_);
  if (ask.until_clear && !ask.even_up && !ask.sweep && !ask.vary) trial.looks_.emplace(trial.experiment_);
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
  } else if (evening_ || looks_) {
    wanted = evening_ ? evening_->next() : looks_->next();
  } else if (totals_.empty()) {
    wanted = experiment_;
  }
  if (wanted && *wanted && (*wanted)->first == 0) csv_ = {csv_heading(**wanted)};
  if (wanted && !*wanted && std::exchange(wants_second_opinion_, false) && !plain_results().stopped()) {
    by_veterans_.emplace();
    return with_veterans(plain_results().experiment);
  }
  return wanted;
}

void Trial::add_csv_rows(const std::string& rows) {
  constexpr std::size_t full = 500'000;
  if (by_veterans_) return;
  if (csv_.back().size() >= full) csv_.emplace_back();
  csv_.back() += rows;
}

void Trial::take(std::vector<Totals> totals) {
  if (by_veterans_) {
    by_veterans_ = std::move(totals.front());
    return;
  }
  totals_ = std::move(totals);
  if (search_) search_->take(totals_.front());
  if (evening_) evening_->take(totals_.front());
  if (looks_) looks_->take(totals_.front());
}

PlaytestResults Trial::plain_results() const {
  PlaytestResults results = looks_ ? looks_->results() : PlaytestResults{.experiment = experiment_, .totals = totals_};
  results.by_veterans = by_veterans_;
  return results;
}

TrialResults Trial::results() && {
  if (evening_) return results_of(presentation_of(experiment_, evening_->report()));
  const auto balance = search_ ? std::optional{search_->report()} : std::nullopt;
  TrialResults results =
      results_of(balance ? presentation_of(experiment_, *balance) : presentation_of(plain_results()));
  if (!balance || balance->check) results.csv = std::move(csv_);
  results.report.csv_parts = static_cast<int>(results.csv.size());
  return results;
}

}  // namespace grapeshot
