#include "host/work_queues.hpp"

#include <utility>

namespace grapeshot {

void WorkQueues::add(const std::string& queue, std::weak_ptr<const void> asker, Start start) {
  const auto [found, was_idle] = waiting_.try_emplace(queue);
  std::erase_if(found->second, [](const Job& job) { return job.asker.expired(); });
  found->second.push_back({std::move(asker), std::move(start)});
  if (was_idle) run_next(queue);
}

void WorkQueues::run_next(const std::string& queue) {
  std::deque<Job>& jobs = waiting_.at(queue);
  while (!jobs.empty() && jobs.front().asker.expired()) jobs.pop_front();
  if (jobs.empty()) {
    waiting_.erase(queue);
    return;
  }
  const Job job = std::move(jobs.front());
  jobs.pop_front();
  const auto finish = std::make_shared<Finish>();
  executor_->run([finish, work = job.start()] { *finish = work(); },
                 [this, queue, finish, asker = job.asker] {
                   if (!asker.expired()) std::exchange(*finish, {})();
                   run_next(queue);
                 });
}

}  // namespace grapeshot
