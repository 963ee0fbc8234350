#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "services/executor.hpp"

namespace grapeshot {

/// Threads for slow jobs. One is added whenever all are busy, so that a quick job never waits behind a slow one.
class Workers final : public Executor {
 public:
  using Job = std::function<void()>;

  /// `deliver` runs a job on the main thread, and may be called from any. `niceness` is how far the workers' priority
  /// is below the main thread's.
  Workers(std::function<void(Job)> deliver, int niceness) : deliver_{std::move(deliver)}, niceness_{niceness} {}

  void run(Job work, Job then) override;

 private:
  void work_until(const std::stop_token& stop);

  std::function<void(Job)> deliver_;
  int niceness_;
  std::mutex mutex_;
  std::condition_variable_any wanted_;
  std::deque<std::pair<Job, Job>> waiting_;
  std::size_t unfinished_ = 0;
  std::vector<std::jthread> threads_;  ///< Last, so that they stop before the rest is destroyed.
};

}  // namespace grapeshot
