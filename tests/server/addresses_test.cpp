#include "server/addresses.hpp"

#include <gmock/gmock.h>

namespace grapeshot {
namespace {

using testing::ElementsAre;

TEST(Addresses, TheWifiComesBeforeCablesBridgesAndVpns) {
  EXPECT_THAT(likeliest_first({{.name = "docker0", .address = "172.17.0.1"},
                               {.name = "office", .address = "10.8.0.2", .point_to_point = true, .default_route = true},
                               {.name = "br0", .address = "198.51.100.3"},
                               {.name = "enp3s0", .address = "203.0.113.4", .default_route = true},
                               {.name = "wlp2s0", .address = "192.0.2.7"}}),
              ElementsAre("192.0.2.7", "203.0.113.4", "198.51.100.3", "10.8.0.2", "172.17.0.1"));
}

TEST(Addresses, ABridgeOrAVpnComesAfterANetworkOfAnyName) {
  for (const char* name : {"docker0", "br-1f3a", "virbr0", "lxdbr0", "vboxnet0", "tap0", "tailscale0", "ztabc"}) {
    EXPECT_THAT(likeliest_first({{.name = name, .address = "10.0.0.1", .default_route = true},
                                 {.name = "usb0", .address = "192.0.2.7"}}),
                ElementsAre("192.0.2.7", "10.0.0.1"))
        << name;
  }
}

TEST(Addresses, TheDefaultRouteBreaksATieAndANetworkThatIsNotJoinedComesLast) {
  EXPECT_THAT(likeliest_first({{.name = "wlan0", .address = "169.254.3.4"},
                               {.name = "wlan1", .address = "198.51.100.3", .connected = false},
                               {.name = "eth0", .address = "203.0.113.4"},
                               {.name = "eth1", .address = "192.0.2.7", .default_route = true}}),
              ElementsAre("192.0.2.7", "203.0.113.4", "169.254.3.4", "198.51.100.3"));
}

TEST(Addresses, AForwardedDeviceIsTheLastEntryHoweverItIsSpelt) {
  for (const char* header : {"192.0.2.7", "10.1.1.1, 192.0.2.7", "x,192.0.2.7:4711", "::ffff:192.0.2.7"}) {
    EXPECT_EQ(forwarded_device(header), "192.0.2.7") << header;
  }
  for (const char* header : {"2001:db8:0:1::7", "2001:DB8:0:1:a:b:c:d", "10.1.1.1, [2001:db8:0:1::8]:4711"}) {
    EXPECT_EQ(forwarded_device(header), "2001:db8:0:1::") << header;
  }
}

}  // namespace
}  // namespace grapeshot
