#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>

#include "services/executor.hpp"

namespace grapeshot {

/// Named queues of slow jobs. Each runs one job at a time, so that whoever is given a queue can take up no more than
/// one thread, and one job's memory.
class WorkQueues {
 public:
  /// Runs on the main thread.
  using Finish = std::function<void()>;
  /// Runs on any thread, and must not throw.
  using Work = std::function<Finish()>;
  /// Runs on the main thread when the job's turn comes, to gather what it needs.
  using Start = std::function<Work()>;

  explicit WorkQueues(Executor& executor) : executor_{&executor} {}

  /// Once `asker` has gone, the job is neither started nor finished.
  void add(const std::string& queue, std::weak_ptr<const void> asker, Start start);

 private:
  struct Job {
    std::weak_ptr<const void> asker;
    Start start;
  };

  void run_next(const std::string& queue);

  Executor* executor_;
  /// A queue has an entry here for as long as one of its jobs is running.
  std::map<std::string, std::deque<Job>> waiting_;
};

}  // namespace grapeshot
