#include "playtest/host_lab.hpp"

#include <atomic>
#include <chrono>
#include <mutex>

#include "match/download.hpp"
#include "match/fault.hpp"
#include "playtest/play_out.hpp"
#include "playtest/trial.hpp"

namespace grapeshot {

struct Lab::Run {
  using Clock = std::chrono::steady_clock;

  int number = 0;
  StartTrial asked;
  ScenarioPtr scenario;
  Clock::time_point began = Clock::now();
  std::optional<Clock::time_point> ended;  ///< Set on the desk's thread, after which `results` may be read.
  Result<TrialResults> results;

  std::atomic<bool> cancelled = false;
  std::mutex mutex;  ///< Guards the two below.
  std::string trying;
  std::int64_t played = 0;

  Result<TrialResults> play(int threads) {
    const auto count = [this](std::span<const GameRecord> /*games*/) {
      const std::scoped_lock lock{mutex};
      ++played;
    };
    const auto name = [this](const Experiment& experiment) {
      const std::scoped_lock lock{mutex};
      trying = experiment.setting_of(0).value_or("");
      if (std::cmp_not_equal(experiment.recipe.seed, asked.seed)) trying += " again, on fresh seeds";
      played = 0;
    };
    const Watcher watcher{.played = count, .cancelled = [this] { return cancelled.load(); }, .trying = name};
    // Planning loads the scenario once for each value, which is too slow for the desk's thread.
    return plan_trial(asked, scenario).and_then([&](const TrialPlan& plan) {
      return run_trial(plan, threads, watcher);
    });
  }
};

Lab::~Lab() {
  if (run_) run_->cancelled = true;
}

Result<> Lab::start(const StartTrial& ask, ScenarioPtr scenario) {
  if (run_ && !run_->ended) return refuse("the Lab is busy with another trial; wait for it, or cancel it");
  const auto run = std::make_shared<Run>();
  run->number = run_ ? run_->number + 1 : 1;
  run->asked = ask;
  run->scenario = std::move(scenario);
  workshop_->run([run, threads = threads_] { run->results = refusing_faults([&] { return run->play(threads); }); },
                 [run] { run->ended = Run::Clock::now(); });
  run_ = run;
  return {};
}

TrialState Lab::state() const {
  if (!run_) return {};
  const std::scoped_lock lock{run_->mutex};
  const std::chrono::duration<double> taken = run_->ended.value_or(Run::Clock::now()) - run_->began;
  TrialState state{run_->number,  run_->asked,    run_->scenario->board().title, run_->trying, run_->played,
                   taken.count(), run_->cancelled};
  if (run_->ended && run_->results) state.report = run_->results->report;
  if (run_->ended && !run_->results) state.failure = run_->results.error().describe();
  return state;
}

Result<> Lab::cancel(const CancelTrial& ask) {
  return check_latest(ask.trial).map([&] {
    if (!run_->ended) run_->cancelled = true;
  });
}

Result<Downloaded> Lab::download(const DownloadTrial& ask) const {
  if (auto reported = check_reported(ask.trial); !reported) return refuse(reported.error());
  const TrialResults& results = *run_->results;
  const std::string stem = file_stem(run_->scenario->board()) + "-playtest";
  if (!ask.csv_part) return Downloaded{stem + ".html", results.html};
  if (*ask.csv_part < 0 || *ask.csv_part >= std::ssize(results.csv)) return refuse("the CSV has no such part");
  return Downloaded{stem + ".csv", results.csv[*ask.csv_part]};
}

Result<Laboratory::Filming> Lab::film(const WatchTrialGame& ask) const {
  if (auto reported = check_reported(ask.trial); !reported) return refuse(reported.error());
  const std::vector<Batch>& batches = run_->results->batches;
  if (ask.chapter < 0 || ask.chapter >= std::ssize(batches) || ask.index < 0 || ask.index >= run_->asked.games) {
    return refuse("the trial had no such game");
  }
  return [batch = batches[ask.chapter], index = ask.index] {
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
