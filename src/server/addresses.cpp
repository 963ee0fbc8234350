#include "server/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <set>
#include <sstream>
#include <tuple>

namespace grapeshot {
namespace {

/// From the likeliest to share a network with a phone to the least.
enum class InterfaceKind : std::uint8_t { wifi, wired, unknown, internal };

InterfaceKind kind_of(const NetworkInterface& interface) {
  const auto named = [&](std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return interface.name.starts_with(prefix); });
  };
  const bool for_containers = named({"docker", "br-", "veth", "podman", "cni", "lxc", "lxd", "incus"});
  const bool for_virtual_machines = named({"virbr", "vmnet", "vboxnet"});
  const bool vpn = interface.point_to_point || named({"tun", "tap", "wg", "tailscale", "zt", "vpn"});
  if (for_containers || for_virtual_machines || vpn) return InterfaceKind::internal;
  if (named({"wl", "wifi"})) return InterfaceKind::wifi;
  return named({"en", "eth"}) ? InterfaceKind::wired : InterfaceKind::unknown;
}

std::set<std::string> interfaces_with_default_route() {
  std::set<std::string> names;
  std::ifstream routes{"/proc/net/route"};
  for (std::string line; std::getline(routes, line);) {
    std::string name;
    std::string destination;
    std::istringstream{line} >> name >> destination;
    if (destination == "00000000") names.insert(name);
  }
  return names;
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
  std::vector<NetworkInterface> interfaces;
  const std::set<std::string> routed = interfaces_with_default_route();
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return interfaces;
  for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
    const bool outward = (one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (!outward || one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    if (getnameinfo(one->ifa_addr, sizeof(sockaddr_in), text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0) {
      interfaces.push_back({.name = one->ifa_name,
                            .address = text.data(),
                            .connected = (one->ifa_flags & IFF_RUNNING) != 0,
                            .point_to_point = (one->ifa_flags & IFF_POINTOPOINT) != 0,
                            .default_route = routed.contains(one->ifa_name)});
    }
  }
  freeifaddrs(all);
  return interfaces;
}

// The default route only breaks ties, because a VPN takes it over and a laptop's own hotspot has none.
std::vector<std::string> likeliest_first(std::vector<NetworkInterface> interfaces) {
  std::ranges::stable_sort(interfaces, {}, [](const NetworkInterface& interface) {
    const bool self_assigned = interface.address.starts_with("169.254.");
    return std::tuple{!interface.connected || self_assigned, kind_of(interface), !interface.default_route};
  });
  std::vector<std::string> addresses(interfaces.size());
  std::ranges::transform(interfaces, addresses.begin(), &NetworkInterface::address);
  return addresses;
}

std::string forwarded_device(std::string_view header) {
  std::string entry;
  std::istringstream{std::string{header.substr(header.rfind(',') + 1)}} >> entry;
  // Some proxies add the visitor's port: 192.0.2.7:4711, or [2001:db8::7]:4711.
  if (entry.starts_with('[')) entry = entry.substr(1, entry.find(']') - 1);
  if (std::ranges::count(entry, ':') == 1) entry.erase(entry.find(':'));

  in6_addr address{};
  if (inet_pton(AF_INET6, entry.c_str(), &address) != 1) return entry;
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (IN6_IS_ADDR_V4MAPPED(&address)) return inet_ntop(AF_INET, &address.s6_addr[12], text.data(), text.size());
  // A device chooses the second half of its IPv6 address for itself, as often as it likes.
  std::fill(&address.s6_addr[8], std::end(address.s6_addr), 0);
  return inet_ntop(AF_INET6, &address, text.data(), text.size());
}

}  // namespace grapeshot
