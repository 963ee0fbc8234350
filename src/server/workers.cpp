#include "server/workers.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace grapeshot {
namespace {

constexpr std::size_t most_workers = 64;

}  // namespace

void Workers::run(Job work, Job then) {
  const std::lock_guard lock{mutex_};
  waiting_.emplace_back(std::move(work), std::move(then));
  if (++unfinished_ > threads_.size() && threads_.size() < most_workers) {
    threads_.emplace_back([this](const std::stop_token& stop) { work_until(stop); });
  }
  wanted_.notify_one();
}

void Workers::work_until(const std::stop_token& stop) {
  // Linux gives each thread a priority of its own.
  const auto self = static_cast<id_t>(gettid());
  setpriority(PRIO_PROCESS, self, getpriority(PRIO_PROCESS, self) + niceness_);
  std::unique_lock lock{mutex_};
  while (wanted_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    auto [work, then] = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    work();
    work = nullptr;
    lock.lock();
    --unfinished_;
    deliver_(std::move(then));
  }
}

}  // namespace grapeshot
