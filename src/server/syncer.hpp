#pragma once

#include <vector>

#include "server/database.hpp"
#include "services/executor.hpp"

namespace grapeshot {

/// Holds messages back until all that was written before them is on the disk. The wait is on another thread, and one
/// wait serves every game that has changed meanwhile.
class Syncer {
 public:
  Syncer(Database& store, Executor& executor) : store_{&store}, executor_{&executor} {}

  /// The stamp for a message made now: the count of writes that must be on the disk before it is sent.
  std::uint64_t stamp() const { return store_->writes(); }
  bool may_send(std::uint64_t stamp) const { return stamp <= synced_; }
  /// `retry` is called after the next sync. If that fails nothing is known to be stored, so the main thread gets an
  /// exception and no message leaves.
  void after_sync(std::function<void()> retry);

 private:
  Database* store_;
  Executor* executor_;
  std::uint64_t synced_ = 0;
  /// The callbacks that wait for a sync. One is under way whenever this is not empty.
  std::vector<std::function<void()>> waiting_;
};

}  // namespace grapeshot
