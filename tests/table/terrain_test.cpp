#include "table/angle.hpp"
#include "table/polygon.hpp"
#include "table/view_field.hpp"
#include "tabletop.hpp"

namespace grapeshot {
namespace {

using enum TerrainKind;

TEST(Table, T1_ABaseIsAnInchAcrossAndStandsAnywhereOnTheTable) {
  const Terrain terrain = table_with({});
  EXPECT_EQ(Base{}.radius * 2, 1_in);
  EXPECT_TRUE(terrain.can_stand(base_at(13.337, 7.001)));
  EXPECT_TRUE(terrain.can_stand(base_at(0.5, 47.5)));
  EXPECT_FALSE(terrain.can_stand(base_at(0.499, 20)));
  EXPECT_FALSE(terrain.can_stand(base_at(20, 47.501)));
  EXPECT_FALSE(terrain.can_stand({at(0.5, 20), 1_in}));
}

TEST(Table, T1_ASpotIsFoundBesideWhoeverIsThereAndInTheSameRoom) {
  Tabletop table{{tavern()}};
  const Piece wanted{FigureId{99}, red, base_at(29.4, 25)};
  EXPECT_EQ(table.crowd.free_spot(wanted), wanted.base.centre);
  const FigureId enemy = table.put(blue, at(28, 25));
  for (int count = 0; count < 30; ++count) {
    const FigureId id = table.put(red, table.crowd.free_spot(wanted).value());
    EXPECT_TRUE(table.terrain.building_at(table.where(id)));
    EXPECT_FALSE(table.touch(id, enemy));
  }
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Table, T1_AFullIsletHasNoSpot) {
  Tabletop table{{patch(beach, at(10, 10), at(11.5, 11.5)), patch(beach, at(13, 10), at(20, 20))}, deep_water};
  table.put(red, at(10.75, 10.75));
  EXPECT_FALSE(table.crowd.free_spot({FigureId{9}, red, base_at(10.75, 10.75)}));
}

TEST(Table, T2_DistancesRunFromEdgeToEdge) {
  EXPECT_EQ(gap(base_at(10, 10), base_at(13, 14)), 4_in);
  EXPECT_EQ(gap(base_at(10, 10), {at(13, 14), 1_in}), 3.5_in);
  EXPECT_EQ(gap(base_at(10, 10), base_at(10.2, 10)), 0_in);
  EXPECT_EQ(distance({}, at(1, 1)), 1.415_in);
}

TEST(Table, T2_T16_ContactIsWithinATenthOfAnInchAndNeverThroughAWall) {
  const Terrain terrain = table_with({tavern()});
  EXPECT_TRUE(in_contact(base_at(10, 10), base_at(11.1, 10)));
  EXPECT_FALSE(in_contact(base_at(10, 10), base_at(11.101, 10)));
  EXPECT_FALSE(touching(terrain, base_at(19.5, 22), base_at(20.5, 22)));
  EXPECT_TRUE(touching(terrain, base_at(19.5, 25), base_at(20.5, 25)));
}

TEST(Table, T3_LaterGroundLiesOverEarlierAndAHillUnderAll) {
  const Terrain terrain = table_with(
      {patch(beach, at(5, 5), at(20, 20)), patch(woods, at(10, 10), at(15, 15)), patch(hill, at(8, 8), at(12, 12))},
      deep_water);
  EXPECT_EQ(terrain.ground_at(at(2, 2)), deep_water);
  EXPECT_EQ(terrain.ground_at(at(9, 9)), beach);
  EXPECT_EQ(terrain.ground_at(at(11, 11)), woods);
  EXPECT_TRUE(terrain.on_hill(at(11, 11)));
  EXPECT_FALSE(terrain.on_hill(at(13, 13)));
}

TEST(Table, T3_T17_BasesKeepClearOfRockDeepWaterAndWalls) {
  const Terrain terrain = table_with({patch(rock, at(2, 2), at(8, 8)), patch(deep_water, at(40, -5), at(55, 55)),
                                      patch(road, at(38, 10), at(46, 12)), tavern()});
  EXPECT_FALSE(terrain.can_stand(base_at(5, 5)));
  EXPECT_FALSE(terrain.can_stand(base_at(8.499, 5)));
  EXPECT_TRUE(terrain.can_stand(base_at(8.5, 5)));
  EXPECT_FALSE(terrain.can_stand(base_at(39.6, 20)));
  EXPECT_TRUE(terrain.can_stand(base_at(40, 11)));
  EXPECT_FALSE(terrain.can_stand(base_at(43, 11.6)));
  EXPECT_FALSE(terrain.can_stand(base_at(20.2, 22)));
  EXPECT_TRUE(terrain.can_stand(base_at(20, 25.5)));
  EXPECT_FALSE(terrain.can_stand(base_at(20, 25.501)));
}

TEST(Table, T3_RoughWoodsAndBuildingsGiveCover) {
  for (const TerrainKind kind : {open, road, beach, rough, woods, building, hill, shallows}) {
    const Terrain terrain = table_with({patch(kind, at(10, 10), at(20, 20))});
    EXPECT_EQ(terrain.in_cover(base_at(15, 15), at(2, 2)), kind == rough || kind == woods || kind == building)
        << name_of(kind);
  }
}

TEST(Table, T3_AnObstacleCoversAFigureWithinAnInchBehindIt) {
  for (const TerrainKind kind : {wall, hedge, rail}) {
    const Terrain terrain = table_with({line(kind, {at(20, 10), at(20, 30)})});
    EXPECT_TRUE(terrain.in_cover(base_at(21.5, 20), at(10, 20)));
    EXPECT_FALSE(terrain.in_cover(base_at(21.501, 20), at(10, 20)));
    EXPECT_FALSE(terrain.in_cover(base_at(21, 20), at(30, 20)));
    EXPECT_TRUE(terrain.sees(base_at(30, 20), base_at(10, 20)));
  }
}

TEST(Table, T3_AFieldOfViewEndsAtItsRangeInTheWoodsOrAtTheTablesEdge) {
  const Terrain terrain = table_with({patch(woods, at(10, 0), at(30, 48))});
  const Base from = base_at(5, 24);
  const ViewField field{terrain.layout(), from, [&](const Base& place) { return terrain.sees(from, place); }};
  const auto covers = [&](Point place, std::optional<Length> range = 12_in) {
    return std::ranges::any_of(field.polygons(range), [&](const Points& wedge) { return contains(wedge, place); });
  };
  for (const Point inside : {at(5, 36.4), at(5, 11.6), at(12.9, 24), at(0.1, 24)}) EXPECT_TRUE(covers(inside));
  for (const Point outside : {at(5, 36.6), at(5, 11.4), at(13.2, 24), at(-0.1, 24)}) EXPECT_FALSE(covers(outside));
  EXPECT_TRUE(covers(at(5, 47), std::nullopt));
  EXPECT_FALSE(covers(at(35, 24), std::nullopt));
}

TEST(Table, T3_SightPassesThreeInchesOfWoodsInAll) {
  const Terrain terrain = table_with(
      {patch(woods, at(10, 0), at(12, 48)), patch(woods, at(20, 0), at(30, 48)), patch(road, at(15, 40), at(35, 42))});
  EXPECT_TRUE(terrain.sees(base_at(5, 5), base_at(21, 5)));
  EXPECT_FALSE(terrain.sees(base_at(5, 5), base_at(21.001, 5)));
  EXPECT_TRUE(terrain.sees(base_at(25, 5), base_at(25, 8)));
  EXPECT_FALSE(terrain.sees(base_at(25, 5), base_at(25, 8.001)));
  EXPECT_TRUE(terrain.sees(base_at(5, 41), base_at(40, 41)));
}

TEST(Table, T3_T16_ABuildingHidesAllButThoseAtTheWallThatTheLineCrosses) {
  const Terrain terrain = table_with({tavern(), patch(building, at(5, 20), at(10, 30))});
  EXPECT_FALSE(terrain.sees(base_at(15, 22), base_at(35, 22)));
  EXPECT_TRUE(terrain.sees(base_at(15, 22), base_at(21.5, 22)));
  EXPECT_FALSE(terrain.sees(base_at(15, 22), base_at(21.501, 22)));
  EXPECT_FALSE(terrain.sees(base_at(15, 22), base_at(29.5, 22)));
  EXPECT_FALSE(terrain.sees(base_at(15, 25), base_at(25, 25)));
  EXPECT_TRUE(terrain.sees(base_at(21, 21), base_at(27, 28)));
  EXPECT_TRUE(terrain.sees(base_at(9, 22), base_at(21, 22)));
  EXPECT_FALSE(terrain.sees(base_at(7, 22), base_at(21, 22)));
  EXPECT_FALSE(terrain.sees(base_at(15, 15), base_at(35, 35)));
}

TEST(Table, T3_AHillHidesThoseWhoAreBothOffItAndRockHidesAll) {
  const Terrain terrain = table_with({patch(hill, at(10, 10), at(20, 20)), patch(rock, at(30, 10), at(32, 20))});
  EXPECT_FALSE(terrain.sees(base_at(5, 15), base_at(25, 15)));
  EXPECT_TRUE(terrain.sees(base_at(11, 15), base_at(25, 15)));
  EXPECT_FALSE(terrain.sees(base_at(11, 15), base_at(35, 15)));
}

TEST(Table, T4_SightRunsFromCentreToCentre) {
  const Terrain terrain = table_with({patch(rock, at(20, 10), at(22, 20))});
  EXPECT_TRUE(terrain.sees(base_at(10, 20.001), base_at(30, 20.001)));
  EXPECT_FALSE(terrain.sees(base_at(10, 20), base_at(30, 20)));
}

TEST(Shapes, APolygonHoldsItsOutlineButNotItsNotch) {
  const Points ell{at(0, 0), at(4, 0), at(4, 2), at(2, 2), at(2, 4), at(0, 4)};
  EXPECT_TRUE(contains(ell, at(1, 2)));
  EXPECT_TRUE(contains(ell, at(3, 2)));
  EXPECT_FALSE(contains(ell, at(3, 3)));
  EXPECT_FALSE(contains(ell, at(-1, 2)));
  EXPECT_EQ(nearest_in(ell, at(3.5, 3)), at(3.5, 2));
  EXPECT_EQ(nearest_in(ell, at(1, 1)), at(1, 1));
  EXPECT_TRUE(is_simple_polygon(ell));
  EXPECT_FALSE(is_simple_polygon({at(0, 0), at(1, 1), at(2, 2)}));
}

TEST(Shapes, AStepTurnsClockwiseByWholeDegrees) {
  EXPECT_EQ(turned(at(100, 0), 30), at(86.603, 50));
  EXPECT_EQ(turned(at(100, 0), 90), at(0, 100));
  EXPECT_EQ(turned(at(100, 0), -135), at(-70.711, -70.711));
  EXPECT_EQ(turned(at(3, 4), 720), at(3, 4));
}

std::string fault_in(const Layout& layout) {
  const Result<> result = check(layout);
  return result ? "nothing" : result.error().field;
}

std::string fault_in(const Feature& feature) { return fault_in({48_in, 48_in, open, {tavern(), feature}}); }

TEST(Layouts, ATableMustBeOfASaneSizeAndGround) {
  EXPECT_EQ(fault_in({480_in, 6_in}), "nothing");
  EXPECT_EQ(fault_in({0_in, 48_in}), "width");
  EXPECT_EQ(fault_in({48_in, 481_in}), "depth");
  EXPECT_EQ(fault_in({48_in, 48_in, hedge}), "ground");
  EXPECT_EQ(fault_in({48_in, 48_in, building}), "ground");
  EXPECT_EQ(fault_in({48_in, 48_in, open, std::vector<Feature>(1001, tavern())}), "features");
}

TEST(Layouts, AFaultyFeatureIsNamedByItsField) {
  EXPECT_EQ(fault_in(patch(woods, at(-10, -10), at(5, 5))), "nothing");
  EXPECT_EQ(fault_in(patch(woods, at(1, 1), at(5000, 5))), "features[1].points[1]");
  EXPECT_EQ(fault_in(line(hedge, {at(1, 1)})), "features[1].points");
  EXPECT_EQ(fault_in(line(hedge, {at(1, 1), at(1, 1)})), "features[1].points[1]");
  EXPECT_EQ(fault_in(line(woods, {at(1, 1), at(5, 1), at(5, 5), at(1, 1)})), "features[1].points[3]");
  EXPECT_EQ(fault_in(line(woods, {at(1, 1), at(5, 5), at(5, 1), at(1, 5)})), "features[1].points");
  EXPECT_EQ(fault_in(patch(woods, at(1, 1), at(5, 5), {at(1, 3)})), "features[1].doors");
  EXPECT_EQ(fault_in(patch(building, at(1, 1), at(5, 5), {at(1, 3), at(3, 3)})), "features[1].doors[1]");
  Feature narrow = tavern();
  narrow.door_width = 0.5_in;
  EXPECT_EQ(fault_in(narrow), "features[1].door_width");
}

}  // namespace
}  // namespace grapeshot
