#include "playtest/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include "playtest/play_out.hpp"

namespace grapeshot {

std::uint64_t Batch::seed_of(std::int64_t index) const {
  // 53 bits survive any reader of JSON, so a game's seed can be handed back to `play`.
  constexpr unsigned spare_bits = 64 - 53;
  return Digest{}.add(seed).add(0).add(index).add(0).number() >> spare_bits;
}

std::vector<Player> Batch::bots_of(std::int64_t index) const {
  std::vector<Player> seated = bots;
  if (rotate) std::ranges::rotate(seated, seated.end() - (index % std::ssize(seated)));
  return seated;
}

GameRecord play_game(const Batch& batch, std::int64_t index) {
  Match match{batch.scenario, batch.bots_of(index), batch.seed_of(index), History::dropped};
  const bool refused = !play_out(match, batch.most_orders);
  return {.index = index,
          .bots = match.players(),
          .outcome = match.game().outcome(),
          .refused = refused,
          .orders = match.orders(),
          .digest = match.journal().digest,
          .citations = match.journal().citations};
}

Totals play_batch(const Batch& batch, int threads, const Watcher& watcher) {
  std::atomic<std::int64_t> next = 0;
  std::mutex mutex;  // Guards the two below.
  Totals totals{batch.bots.size()};
  std::exception_ptr fault;

  const auto work = [&](const std::stop_token& stop) {
    try {
      for (std::int64_t index = next++; index < batch.games && !stop.stop_requested(); index = next++) {
        const GameRecord game = play_game(batch, index);
        const std::scoped_lock lock{mutex};
        totals.add(game);
        if (watcher) watcher(totals);
      }
    } catch (...) {
      next = batch.games;
      const std::scoped_lock lock{mutex};
      fault = std::current_exception();
    }
  };
  std::vector<std::jthread> workers(std::min<std::int64_t>(threads, batch.games));
  for (std::jthread& worker : workers) worker = std::jthread{work};
  for (std::jthread& worker : workers) worker.join();
  if (fault) std::rethrow_exception(fault);
  return totals;
}

}  // namespace grapeshot
