#pragma once

#include <string>
#include <string_view>
#include <vector>

// The addresses of this computer, and of the devices that come to it through a proxy.
namespace grapeshot {

struct NetworkInterface {
  std::string name;
  std::string address;
  bool connected = true;
  bool point_to_point = false;
  bool default_route = false;
};

/// The interfaces that are up and have an IPv4 address, other than loopback.
std::vector<NetworkInterface> network_interfaces();

/// Their addresses, beginning with the one that a phone in the same room is likeliest to reach.
std::vector<std::string> likeliest_first(std::vector<NetworkInterface> interfaces);

/// A name for the device that a proxy's `X-Forwarded-For` header reports. Only the last entry is the proxy's own word,
/// since the visitor may have written the others.
std::string forwarded_device(std::string_view header);

}  // namespace grapeshot
