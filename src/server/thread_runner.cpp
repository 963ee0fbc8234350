#include "server/thread_runner.hpp"

#include "match/fault.hpp"
#include "playtest/csv.hpp"

namespace grapeshot {

void ThreadRunner::start(const Experiment& experiment, Listener listener) {
  cancelled_ = std::make_shared<std::atomic<bool>>();
  const auto totals = std::make_shared<Result<std::vector<Totals>>>();
  auto play = [experiment, totals, played = std::move(listener.played), cancelled = cancelled_, threads = threads_] {
    const Watcher watcher{.played = [&](std::span<const GameRecord> games) { played(1, csv_rows(experiment, games)); },
                          .cancelled = [&] { return cancelled->load(); }};
    *totals = refusing_faults([&]() -> Result<std::vector<Totals>> {
      return play_batches(experiment.batches, {experiment.first, experiment.recipe.games}, threads, watcher);
    });
  };
  executor_->run(std::move(play), [totals, ended = std::move(listener.ended)] { ended(std::move(*totals)); });
}

}  // namespace grapeshot
