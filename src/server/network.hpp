#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

class Desk;
class Site;

struct Listening {
  bool lan = false;
  std::vector<std::uint16_t> ports;  ///< The first that is free is used; 0 is any.
  std::function<void(std::uint16_t port)> ready;
};

/// Serves HTTP and WebSocket on this thread, until SIGINT or SIGTERM.
Result<> run_network(const Listening& listening, const Site& site, Desk& desk);

}  // namespace grapeshot
