#include "services/lab.hpp"

#include <atomic>
#include <chrono>
#include <utility>

#include "match/fault.hpp"
#include "playtest/play_out.hpp"
#include "saves/download.hpp"
#include "services/trial.hpp"

namespace grapeshot {

struct Lab::Run {
  using Clock = std::chrono::steady_clock;

  int number = 0;
  StartTrial asked;
  ScenarioPtr scenario;
  Clock::time_point began = Clock::now();
  std::optional<Clock::time_point> ended;  ///< Set on the main thread, after which `results` may be read.
  bool cancelled = false;
  std::string trying;
  std::int64_t games = 0;
  std::atomic<std::int64_t> played = 0;

  // These need no lock: the executor, the runner and the main thread use them only in turn.
  std::optional<Trial> trial;
  std::optional<Experiment> next;
  Result<TrialResults> results;

  /// Sets `next`, or else `results`. Planning loads the scenario once for each value, which is slow.
  Result<> plan() {
    if (!trial) {
      auto planned = Trial::plan(asked, scenario);
      if (!planned) return refuse(planned.error());
      trial = std::move(*planned);
    }
    return trial->next().map([&](std::optional<Experiment> experiment) {
      next = std::move(experiment);
      if (!next) results = std::move(*trial).results();
    });
  }
};

Result<> Lab::start(const StartTrial& ask, ScenarioPtr scenario, std::string text) {
  if (run_ && !run_->ended) return refuse("the Lab is busy with another trial; wait for it, or cancel it");
  const auto run = std::make_shared<Run>();
  run->number = run_ ? run_->number + 1 : 1;
  run->asked = ask;
  run->scenario = std::move(scenario);
  run->games = ask.games;
  run_ = run;
  text_ = std::move(text);
  plan_next_experiment();
  return {};
}

void Lab::plan_next_experiment() {
  const auto plan = [run = run_] {
    if (const auto planned = refusing_faults([&] { return run->plan(); }); !planned) {
      run->results = refuse(planned.error());
    }
  };
  executor_->run(plan, [this] {
    if (const auto experiment = std::exchange(run_->next, std::nullopt)) {
      play(*experiment);
    } else {
      run_->ended = Run::Clock::now();
    }
  });
}

void Lab::play(const Experiment& experiment) {
  run_->played = experiment.first;
  if (run_->asked.vary || run_->asked.even_up) {
    run_->games = experiment.recipe.games;
    run_->trying = experiment.setting_in_words(0);
    if (std::cmp_not_equal(experiment.recipe.seed, run_->asked.seed)) run_->trying += " again, on fresh seeds";
  }
  if (run_->trial->is_checking()) {
    run_->games = experiment.recipe.games;
    run_->trying = "it with veterans";
  }
  const auto played = [run = run_](std::int64_t games, const std::string& csv) {
    run->trial->add_csv_rows(csv);
    run->played += games;
  };
  const auto ended = [this](Result<std::vector<Totals>> totals) {
    if (totals) {
      run_->trial->take(std::move(*totals));
      plan_next_experiment();
    } else {
      run_->results = refuse(totals.error());
      run_->ended = Run::Clock::now();
    }
  };
  runner_->start(experiment, {played, ended});
  if (run_->cancelled) runner_->cancel();
}

TrialState Lab::state() const {
  if (!run_) return {};
  const std::chrono::duration<double> taken = run_->ended.value_or(Run::Clock::now()) - run_->began;
  TrialState state{run_->number,  run_->asked,    run_->scenario->board().title, run_->trying, run_->played,
                   taken.count(), run_->cancelled};
  state.games = run_->games;
  if (run_->ended && run_->results) state.report = run_->results->report;
  if (run_->ended && !run_->results) state.failure = run_->results.error().describe();
  return state;
}

Result<> Lab::cancel(const CancelTrial& ask) {
  return check_latest(ask.trial).map([&] {
    if (run_->ended) return;
    run_->cancelled = true;
    runner_->cancel();
  });
}

Result<Downloaded> Lab::download(const DownloadTrial& ask) const {
  if (auto reported = check_reported(ask.trial); !reported) return refuse(reported.error());
  const TrialResults& results = *run_->results;
  const std::string stem = file_stem(run_->scenario->board().scenario) + "-playtest";
  if (!ask.csv_part) return Downloaded{stem + ".html", results.html};
  if (*ask.csv_part < 0 || *ask.csv_part >= std::ssize(results.csv)) return refuse("the CSV has no such part");
  return Downloaded{stem + ".csv", results.csv[*ask.csv_part]};
}

Result<Job> Lab::recording_of(const WatchTrialGame& ask) const {
  if (auto reported = check_reported(ask.trial); !reported) return refuse(reported.error());
  const std::vector<Batch>& batches = run_->results->batches;
  if (ask.chapter < 0 || ask.chapter >= std::ssize(batches) || ask.index < 0 || ask.index >= run_->asked.games) {
    return refuse("the trial had no such game");
  }
  if (ask.standing && ask.standing->index() >= batches[ask.chapter].bots.size())
    return refuse("the trial had no such side");
  return [batch = batches[ask.chapter].with_standing(ask.standing), index = ask.index]() -> Result<Answer> {
    Match match{batch.scenario, batch.bots_of(index), batch.seed_of(index)};
    match.keep_frames();
    // A game that a refusal cut short is worth watching too.
    static_cast<void>(play_out(match, batch.most_orders, {batch.nodes}));
    return download_of(record_for({}, match));
  };
}

Result<> Lab::check_latest(int trial) const {
  if (run_ && run_->number == trial) return {};
  return refuse("that trial is gone, as the Lab keeps only the last; reload the page");
}

Result<> Lab::check_reported(int trial) const {
  return check_latest(trial).and_then([&]() -> Result<> {
    if (run_->ended && run_->results) return {};
    return refuse("that trial has no report");
  });
}

}  // namespace grapeshot
