#include "table/vessel.hpp"

#include "tabletop.hpp"

namespace grapeshot {
namespace {

TEST(Vessels, T2_AGapIsMeasuredFromTheHullWithItsPointedBow) {
  const Hull hull = ship(at(20, 20), 0);
  EXPECT_EQ(gap(hull, base_at(20, 26)), 3.5_in);
  EXPECT_EQ(gap(hull, base_at(30, 20)), 3.5_in);
  EXPECT_EQ(gap(hull, base_at(20, 20)), 0_in);
  EXPECT_EQ(gap(hull, base_at(14, 22)), 0_in);
  EXPECT_EQ(gap(hull, base_at(26, 22)), 1.165_in);
}

TEST(Vessels, T2_HullsAreMeasuredEdgeToEdge) {
  const Hull hull = ship(at(20, 20), 0);
  EXPECT_EQ(gap(hull, ship(at(20, 30), 180)), 6_in);
  EXPECT_EQ(gap(hull, ship(at(20, 30), 270)), 2_in);
  EXPECT_EQ(gap(hull, ship(at(20, 20), 90)), 0_in);
  EXPECT_EQ(gap(hull, Hull{at(20, 20), 0, 4_in, 2_in, HullKind::boat}), 0_in);
}

TEST(Vessels, T4_ShipsBlockSightPastThemAndBoatsDoNot) {
  const Terrain terrain = table_with({patch(TerrainKind::rock, at(30, 18), at(32, 22))}, TerrainKind::deep_water);
  std::array hulls{ship(at(20, 20), 0)};
  EXPECT_FALSE(sees(terrain, hulls, base_at(20, 10), base_at(20, 30)));
  EXPECT_TRUE(sees(terrain, hulls, base_at(20, 10), base_at(20, 21)));
  EXPECT_TRUE(sees(terrain, hulls, base_at(20, 21), base_at(20, 10)));
  EXPECT_TRUE(sees(terrain, hulls, base_at(13, 10), base_at(13, 30)));
  EXPECT_FALSE(sees(terrain, hulls, base_at(20, 20), base_at(40, 20)));
  hulls.front().kind = HullKind::boat;
  EXPECT_TRUE(sees(terrain, hulls, base_at(20, 10), base_at(20, 30)));
}

TEST(Vessels, T9_APlaceOnDeckMovesAndTurnsWithTheHull) {
  const DeckPlace place{4_in, 1_in};
  EXPECT_EQ(on_table(ship(at(20, 20), 0), place), at(24, 21));
  EXPECT_EQ(on_table(ship(at(30, 10), 90), place), at(29, 14));
  EXPECT_EQ(on_table(ship(at(20, 20), 7 * 360), place), at(24, 21));
  for (int heading = 0; heading < 360; ++heading) {
    const Hull hull = ship(at(20, 20), heading);
    const DeckPlace found = on_deck(hull, on_table(hull, place));
    EXPECT_LE(distance({found.forward, found.starboard}, at(4, 1)), hair * 2) << heading;
  }
}

TEST(Vessels, T9_ABaseMustFitWithinTheRails) {
  const Hull hull = ship(at(20, 20), 37);
  EXPECT_TRUE(fits_on_deck(hull, {-5.5_in, 1.5_in}, 0.5_in));
  EXPECT_FALSE(fits_on_deck(hull, {-5.5_in, 1.501_in}, 0.5_in));
  EXPECT_FALSE(fits_on_deck(hull, {5.5_in, 0_in}, 0.5_in));
  EXPECT_FALSE(fits_on_deck(hull, {0_in, 9_in}, 0.5_in));
}

}  // namespace
}  // namespace grapeshot
