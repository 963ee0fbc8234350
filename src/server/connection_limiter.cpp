#include "server/connection_limiter.hpp"

#include <fmt/core.h>

namespace grapeshot {

Result<ConnectionLimiter::Ticket> ConnectionLimiter::admit(const std::string& address, bool loopback) {
  if (total_ >= most_connections) {
    return refuse(fmt::format("Grapeshot is full: it takes {} connections.", most_connections));
  }
  if (!loopback && by_address_[address] >= most_connections_from_a_device) {
    return refuse(fmt::format("Grapeshot takes {} connections from one device.", most_connections_from_a_device));
  }
  ++total_;
  ++by_address_[address];
  return Ticket{this, [this, address](void* /*limiter*/) {
                  --total_;
                  if (--by_address_[address] == 0) by_address_.erase(address);
                }};
}

}  // namespace grapeshot
