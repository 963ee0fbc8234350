#include "browser/shards.hpp"

#include <utility>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "playtest/csv.hpp"

namespace grapeshot {
namespace {

struct SentExperiment {
  Value scenario;
  Recipe recipe;
  std::int64_t first = 0;  ///< The pool counts games from this one.
};
GRAPESHOT_FIELDS(SentExperiment, scenario, recipe, first)

struct PlayedShard {
  std::vector<Totals> totals;  ///< For each batch.
  std::string csv;
};
GRAPESHOT_FIELDS(PlayedShard, totals, csv)

}  // namespace

void WorkerRunner::start(const Experiment& experiment, Listener listener) {
  listener_ = std::move(listener);
  totals_.assign(experiment.batches.size(), {});
  pool_.call<void>("start",
                   to_json(SentExperiment{experiment.scenario->document(), experiment.recipe, experiment.first}),
                   static_cast<int>(experiment.recipe.games - experiment.first));
}

void WorkerRunner::cancel() { pool_.call<void>("cancel"); }

void WorkerRunner::take(const std::string& shard) {
  const PlayedShard played = from_json<PlayedShard>(shard).value();
  for (std::size_t batch = 0; batch < totals_.size(); ++batch) totals_[batch].add(played.totals.at(batch));
  listener_.played(played.totals.front().games, played.csv);
}

void WorkerRunner::end(const std::string& failure) {
  const Listener listener = std::exchange(listener_, {});
  if (failure.empty()) {
    listener.ended(std::move(totals_));
  } else {
    listener.ended(refuse("a worker stopped: " + failure));
  }
}

ShardPlayer::ShardPlayer(const std::string& experiment) {
  SentExperiment sent = from_json<SentExperiment>(experiment).value();
  experiment_ = prepare_experiment(std::move(sent.recipe), load_scenario(sent.scenario).value()).value();
  experiment_.first = sent.first;
}

std::string ShardPlayer::play(int first, int end) const {
  PlayedShard played;
  const auto add_rows = [&](std::span<const GameRecord> games) { played.csv += csv_rows(experiment_, games); };
  played.totals =
      play_batches(experiment_.batches, {experiment_.first + first, experiment_.first + end}, 1, {.played = add_rows});
  return to_json(played);
}

}  // namespace grapeshot
