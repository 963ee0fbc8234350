#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

class RequestRouter;
class Site;
class Syncer;

/// HTTP and WebSocket, on one thread.
class Network {
 public:
  Network();
  ~Network();

  /// On the first of the ports that is free, which it gives; 0 is any. Only `lan` lets in other devices.
  Result<std::uint16_t> listen(const std::vector<std::uint16_t>& ports, bool lan);
  /// Serves until SIGINT, SIGTERM or SIGHUP, even one that came before this was called.
  void run(const Site& site, RequestRouter& router, Syncer& syncer);
  /// Any thread may hand it a job, to be run between requests.
  void post(std::function<void()> job);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace grapeshot
