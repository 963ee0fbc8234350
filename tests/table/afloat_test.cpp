#include "table/afloat.hpp"

#include "table/angle.hpp"
#include "tabletop.hpp"

namespace grapeshot {
namespace {

Hull boat(Point centre, int heading) { return {centre, heading, 4_in, 2_in, HullKind::boat}; }

/// An island from 22 to 28 each way, with two inches of shallows round it.
class Afloat : public testing::Test {
 protected:
  Terrain terrain = table_with(
      {patch(TerrainKind::shallows, at(20, 20), at(30, 30)), patch(TerrainKind::beach, at(22, 22), at(28, 28))},
      TerrainKind::deep_water);
  Waters waters{terrain.layout()};
};

TEST(Angles, AHeadingIsFoundAgainFromItsStep) {
  for (int heading = 0; heading < full_turn; ++heading) EXPECT_EQ(heading_of(turned({3_in, 0_in}, heading)), heading);
  EXPECT_EQ(turn_between(350, 10), 20);
  EXPECT_EQ(turn_between(10, 350), -20);
}

TEST_F(Afloat, T3_ShipsNeedDeepWaterAndBoatsAny) {
  EXPECT_TRUE(floats(waters, ship(at(13, 25), 0)));
  EXPECT_FALSE(floats(waters, ship(at(15, 25), 0)));
  EXPECT_TRUE(floats(waters, boat(at(19, 25), 0)));
  EXPECT_FALSE(floats(waters, boat(at(21, 25), 0)));
  EXPECT_FALSE(floats(waters, boat(at(25, 25), 0)));
}

TEST_F(Afloat, AHullMustBeOnTheTableAndClearOfOthers) {
  const std::array others{ship(at(20, 10), 0)};
  EXPECT_FALSE(floats(waters, ship(at(5, 10), 0)));
  EXPECT_FALSE(floats(waters, ship(at(20, 13), 0), others));
  EXPECT_FALSE(floats(waters, boat(at(19, 10), 0), others));
  EXPECT_TRUE(floats(waters, ship(at(20, 15), 0), others));
}

TEST_F(Afloat, ARunStopsInContactAndSaysWhere) {
  const auto aground = run_ahead(waters, ship(at(8, 25), 0), {}, 40_in);
  EXPECT_EQ(aground.collision, at(20, 25));
  EXPECT_EQ(aground.length, 5.96_in);
  EXPECT_EQ(run_ahead(waters, aground.end, {}, 1_in).length, 0_in);
  EXPECT_EQ(run_ahead(waters, aground.end, {}, -2_in).end.centre.x, 11.96_in);
  EXPECT_TRUE(run_ahead(waters, aground.end, {}, -9_in).collision);

  const std::array others{ship(at(30, 10), 90)};
  const auto ram = run_ahead(waters, ship(at(8, 10), 0), others, 40_in);
  EXPECT_EQ(ram.collision, at(28, 10));
  EXPECT_LE(gap(ram.end, others.front()), contact_gap);
}

TEST_F(Afloat, ABoatRowsRoundLandAndShips) {
  const std::array others{ship(at(25, 18), 0)};
  const Passage whole = row_toward(waters, boat(at(10, 24), 0), others, at(40, 24), 60_in);
  EXPECT_EQ(whole.end().centre, at(40, 24));
  EXPECT_GT(whole.length, 30_in);
  for (const Hull& hull : whole.course) EXPECT_TRUE(floats(waters, hull, others));
  EXPECT_EQ(row_toward(waters, boat(at(10, 24), 0), others, at(40, 24), 8_in).length, 8_in);
}

TEST_F(Afloat, ABoatBeachesLandsAFigureAndGetsOffAgain) {
  EXPECT_FALSE(beached_at(waters, boat(at(19, 25), 0)));
  const Hull beached = row_toward(waters, boat(at(10, 25), 90), {}, at(25, 25), 20_in).end();
  EXPECT_TRUE(beached_at(waters, beached));

  const Crowd nobody{terrain, {}};
  const auto place = landing_place(nobody, {FigureId{0}, red, base_at(25, 25)}, beached, {}, 1_in);
  ASSERT_TRUE(place);
  EXPECT_EQ(terrain.ground_at(*place), TerrainKind::beach);
  EXPECT_LE(gap(beached, Base{*place}), 1_in);
  EXPECT_FALSE(landing_place(nobody, {FigureId{0}, red, base_at(25, 25)}, boat(at(8, 8), 0), {}, 1_in));

  EXPECT_EQ(row_toward(waters, beached, {}, at(40, 25), 60_in).end().centre, at(40, 25));
}

TEST_F(Afloat, T9_PlacesOnDeckNeverOverlapAtAnyHeading) {
  for (int heading = 0; heading < full_turn; heading += 7) {
    const Hull hull = boat(at(10, 10), heading);
    const auto places = deck_places(hull, 0.5_in);
    ASSERT_EQ(places.size(), 5);
    for (std::size_t one = 0; one < places.size(); ++one) {
      EXPECT_TRUE(fits_on_deck(hull, places[one], 0.49_in));
      for (std::size_t other = 0; other < one; ++other) {
        EXPECT_FALSE(overlap({on_table(hull, places[one])}, {on_table(hull, places[other])}));
      }
    }
  }
}

}  // namespace
}  // namespace grapeshot
