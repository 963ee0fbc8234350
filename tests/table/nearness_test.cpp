#include "table/nearness.hpp"

#include <gtest/gtest.h>

namespace grapeshot {
namespace {

TEST(Nearness, ALineIsMeasuredSquareOnOrFromItsNearerEnd) {
  const Point to{8_in, 6_in};
  for (const Point five_away : {Point{1_in, 7_in}, Point{11_in, 10_in}, Point{-5_in, 0_in}}) {
    EXPECT_FALSE(line_nearer_than({}, to, five_away, 5_in));
    EXPECT_TRUE(line_nearer_than({}, to, five_away, 5.001_in));
  }
}

TEST(Nearness, AnOutlineHasItsClosingSideAndNoInside) {
  const Points square{{0_in, 0_in}, {10_in, 0_in}, {10_in, 10_in}, {0_in, 10_in}};
  EXPECT_TRUE(outline_nearer_than(square, {-1_in, 5_in}, 1.001_in));
  EXPECT_FALSE(outline_nearer_than(square, {-1_in, 5_in}, 1_in));
  EXPECT_FALSE(outline_nearer_than(square, {5_in, 5_in}, 5_in));
}

}  // namespace
}  // namespace grapeshot
