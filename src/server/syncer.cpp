#include "server/syncer.hpp"

#include <stdexcept>
#include <utility>

namespace grapeshot {

void Syncer::after_sync(std::function<void()> retry) {
  waiting_.push_back(std::move(retry));
  if (waiting_.size() > 1) return;
  const auto synced = std::make_shared<Result<>>();
  executor_->run([synced, store = store_] { *synced = store->sync(); },
                 [this, synced, writes = stamp()] {
                   if (!*synced) throw std::runtime_error{synced->error().describe()};
                   synced_ = writes;
                   for (const auto& waiter : std::exchange(waiting_, {})) waiter();
                 });
}

}  // namespace grapeshot
