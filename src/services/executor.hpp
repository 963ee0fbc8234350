#pragma once

#include <functional>

namespace grapeshot {

/// Runs slow work, so that the thread that answers requests (the main thread) is not kept waiting.
class Executor {
 public:
  virtual ~Executor() = default;

  /// `work` runs on any thread, and must not throw. Afterwards `then` runs on the main thread, between two requests.
  virtual void run(std::function<void()> work, std::function<void()> then) = 0;
};

}  // namespace grapeshot
