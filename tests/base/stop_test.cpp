#include "base/stop.hpp"

#include <gtest/gtest.h>

#include <string>

namespace grapeshot {
namespace {

TEST(Stop, WorkThatFinishesGivesNoReason) {
  EXPECT_EQ(run_until_stopped<int>([] {}), std::nullopt);
}

TEST(Stop, AReasonGoesToTheNearestCallerThatExpectsItsType) {
  const auto inner = [] { run_until_stopped<std::string>([] { stop_work(6); }); };
  EXPECT_EQ(run_until_stopped<int>(inner), 6);
  EXPECT_EQ(run_until_stopped<int>([&] { run_until_stopped<int>(inner); }), std::nullopt);
}

}  // namespace
}  // namespace grapeshot
