#include "table/crowd_index.hpp"

#include <gtest/gtest.h>

#include <random>

namespace grapeshot {
namespace {

TEST(CrowdIndex, FindsWhatMeasuringToEveryFigureFinds) {
  const Terrain terrain{Layout{.width = 200_in, .depth = 30_in}};
  std::mt19937 random{1};
  const auto up_to = [&](Length most) {
    return Length::from_thou(static_cast<std::int64_t>(random()) % (most.thou() + 1));
  };
  std::vector<Piece> pieces;
  pieces.reserve(400);
  for (int i = 0; i < 400; ++i)
    pieces.push_back({FigureId{i}, SideId{i % 3}, {{up_to(200_in), up_to(30_in)}, 0.5_in + up_to(0.25_in)}});
  const CrowdIndex index{{terrain, pieces}};

  for (const Length limit : {contact_gap, 3_in, 40_in}) {
    std::vector<std::array<FigureId, 2>> pairs;
    for (const Piece& one : pieces) {
      FigureIds near;
      for (const Piece& other : pieces) {
        if (!within(one.base, other.base, limit)) continue;
        near.push_back(other.id);
        if (one.id < other.id && one.side != other.side) pairs.push_back({one.id, other.id});
      }
      ASSERT_EQ(index.all_within(one.base, limit), near);
    }
    EXPECT_FALSE(pairs.empty());
    EXPECT_EQ(index.opposed_pairs(limit), pairs);
  }
}

}  // namespace
}  // namespace grapeshot
