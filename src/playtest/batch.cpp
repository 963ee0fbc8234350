#include "playtest/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <mutex>

#include "playtest/play_out.hpp"

namespace grapeshot {
namespace {

using Cancelled = std::function<bool()>;

std::optional<GameRecord> play_unless(const Cancelled& cancelled, const Batch& batch, std::int64_t index) {
  Match match{batch.scenario, batch.bots_of(index), batch.seed_of(index), History::dropped};
  Budget budget{batch.nodes};
  if (cancelled) budget.gone = [&] { return cancelled() ? Budget::whole : 0; };
  bool refused = false;
  while (!refused && match.orders() < batch.most_orders && match.bot_to_play()) {
    refused = !match.play_bot(budget);
    // Check for cancelling after the order, since a bot that was cut short does not give the order that the seed would.
    if (cancelled && cancelled()) return std::nullopt;
  }
  return GameRecord{.index = index,
                    .bots = match.players(),
                    .outcome = match.game().outcome(),
                    .refused = refused,
                    .orders = match.orders(),
                    .digest = match.journal().digest,
                    .citations = match.journal().citations,
                    .losses = match.journal().losses,
                    .teams = teams_of(batch.scenario->board().sides),
                    .happened = match.game().happened()};
}

/// Takes games in any order, and counts them in order of index. Only those that overtook a slower one are held.
class GameCounter {
 public:
  GameCounter(std::span<const Batch> batches, std::int64_t first, const Watcher& watcher)
      : batches_{batches}, watcher_{&watcher}, next_{first}, totals_(batches.size()) {}

  void take(std::int64_t index, std::vector<GameRecord> games) {
    early_.emplace(index, std::move(games));
    for (; !early_.empty() && early_.begin()->first == next_; ++next_) count(early_.extract(next_).mapped());
  }

  const std::vector<Totals>& totals() const { return totals_; }

 private:
  void count(const std::vector<GameRecord>& games) {
    for (std::size_t i = 0; i < games.size(); ++i) {
      totals_[i].add(games[i], batches_[i].scenario->board().table);
      if (i > 0) totals_[i].compare(games[i], games.front());
    }
    if (watcher_->played) watcher_->played(games);
  }

  std::span<const Batch> batches_;
  const Watcher* watcher_;
  std::int64_t next_;
  std::vector<Totals> totals_;
  std::map<std::int64_t, std::vector<GameRecord>> early_;
};

}  // namespace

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

Batch Batch::with_standing(std::optional<SideId> side) const {
  Batch batch = *this;
  if (!side) return batch;
  batch.rotate = false;
  const SideIds teams = teams_of(scenario->board().sides);
  for (std::size_t seat = 0; seat < bots.size(); ++seat) {
    if (teams[seat] == teams.at(side->index())) batch.bots[seat] = Player::stand;
  }
  return batch;
}

GameRecord play_game(const Batch& batch, std::int64_t index) { return *play_unless({}, batch, index); }

std::vector<Totals> play_batches(std::span<const Batch> batches, GameRange range, int threads, const Watcher& watcher) {
  std::atomic<std::int64_t> next = range.first;
  std::mutex mutex;  // Guards the two below.
  GameCounter counter{batches, range.first, watcher};
  std::exception_ptr fault;

  const auto work = [&] {
    try {
      for (std::int64_t index = next++; index < range.end; index = next++) {
        std::vector<GameRecord> games;
        for (const Batch& batch : batches) {
          auto game = play_unless(watcher.cancelled, batch, index);
          if (!game) return;
          games.push_back(*std::move(game));
        }
        const std::scoped_lock lock{mutex};
        counter.take(index, std::move(games));
      }
    } catch (...) {
      next = range.end;
      const std::scoped_lock lock{mutex};
      fault = std::current_exception();
    }
  };
  // The calling thread plays games too, so with one thread none is started. The browser build relies on that.
  std::vector<std::future<void>> others;
  while (std::ssize(others) + 1 < std::min<std::int64_t>(threads, range.size())) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (const std::future<void>& other : others) other.wait();
  if (fault) std::rethrow_exception(fault);
  return counter.totals();
}

Totals play_batch(const Batch& batch, int threads, const Watcher& watcher) {
  return play_batches({&batch, 1}, {0, batch.games}, threads, watcher).front();
}

}  // namespace grapeshot
