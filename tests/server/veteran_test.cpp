#include "server/host.hpp"

namespace grapeshot {
namespace {

TEST_F(GameWithLinks, AVeteranAnswersByTheClockHoweverSlowItsComputer) {
  host.tick = std::chrono::milliseconds{5};
  start({Player::veteran, Player::veteran}, "the-ford");
  TimePoint::duration longest{};
  for (const int pace : {5, 20, 100}) {
    host.tick = std::chrono::milliseconds{pace};
    const int orders = host.stored(id).orders();
    const TimePoint asked = host.now;
    ASSERT_TRUE(host.do_one_job());
    EXPECT_EQ(host.stored(id).orders(), orders + 1);
    EXPECT_GE(host.now - asked, std::chrono::milliseconds{900});
    longest = std::max(longest, host.now - asked);
  }
  EXPECT_LT(longest, std::chrono::seconds{3});
}

}  // namespace
}  // namespace grapeshot
