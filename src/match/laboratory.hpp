#pragma once

#include <functional>

#include "protocol/messages.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// Where the host's trials are run, one at a time. It is asked only on the desk's thread, and never keeps it waiting.
class Laboratory {
 public:
  virtual ~Laboratory() = default;

  /// `scenario` has the request's settings.
  virtual Result<> start(const StartTrial& ask, ScenarioPtr scenario) = 0;
  virtual TrialState state() const = 0;
  virtual Result<> cancel(const CancelTrial& ask) = 0;
  virtual Result<Downloaded> download(const DownloadTrial& ask) const = 0;

  /// Slow work, for any thread.
  using Filming = std::function<Result<Downloaded>()>;
  virtual Result<Filming> film(const WatchTrialGame& ask) const = 0;
};

}  // namespace grapeshot
