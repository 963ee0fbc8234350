#pragma once

#include <map>
#include <memory>
#include <string>

#include "base/result.hpp"

namespace grapeshot {

constexpr int most_connections = 1000;
constexpr int most_connections_from_a_device = 100;

/// Counts connections, in all and from each other device. Loopback has no limit of its own: it is the host, or a proxy
/// that has yet to say whom it speaks for.
class ConnectionLimiter {
 public:
  /// The connection counts for as long as this is kept, which must not be longer than the limiter.
  using Ticket = std::shared_ptr<void>;

  Result<Ticket> admit(const std::string& address, bool loopback);

 private:
  int total_ = 0;
  std::map<std::string, int> by_address_;
};

}  // namespace grapeshot
