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

  /// Listens on the first free port of the list, and returns it; 0 means any. Only with `lan` can other devices
  /// connect.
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
