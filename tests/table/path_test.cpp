#include "table/angle.hpp"
#include "table/polygon.hpp"
#include "tabletop.hpp"

namespace grapeshot {
namespace {

using enum TerrainKind;

Feature belt(TerrainKind kind) { return patch(kind, at(10, -1), at(14, 49)); }

Route path(Tabletop& table, Point from, Point to, Gait gait = {}) {
  return cheapest_path(table.crowd, table.put(red, from), gait, to);
}

TEST(Paths, T5_EachGroundIsPaidForAtItsOwnRate) {
  using enum TerrainKind;
  const auto band = [](TerrainKind kind, Length from, Length to) { return patch(kind, {from, 0_in}, {to, 12_in}); };
  const Terrain terrain{{30_in,
                         12_in,
                         open,
                         {band(rough, 4_in, 7_in), band(woods, 7_in, 9_in), band(shallows, 12_in, 21_in),
                          band(deep_water, 15_in, 18_in)}}};
  const Mover swimmer{FigureId{0}, 10_in, {.swims = true, .rates = Rates{5_in, 3_in, 2_in, 1.5_in}}};
  Crowd crowd{terrain, {{swimmer.id, red, {{1_in, 6_in}}}}};

  // 9" of open ground, 9" of rough and shallows, 2" of woods and 3" of deep water.
  EXPECT_EQ(cheapest_path(crowd, swimmer.id, swimmer.gait, {24_in, 6_in}).cost, 9_in + 15_in + 5_in + 10_in);
  EXPECT_EQ(move_group(crowd, {&swimmer, 1}, {24_in, 6_in}).front().end(), (Point{7.8_in, 6_in}));
}

TEST(Paths, T3_SlowGroundCostsDouble) {
  for (const TerrainKind kind : {rough, woods, shallows, road, beach, hill}) {
    Tabletop table{{belt(kind)}};
    const bool slow = kind == rough || kind == woods || kind == shallows;
    const Route route = path(table, at(5, 20), at(20, 20));
    EXPECT_EQ(route.length, 15_in);
    EXPECT_EQ(route.cost, slow ? 19_in : 15_in) << name_of(kind);
    EXPECT_EQ(route.hindered, slow);
  }
}

TEST(Paths, T3_AnObstacleCostsTwoInchesEvenAtAJoint) {
  Tabletop table{{line(hedge, {at(10, 0), at(10, 20), at(11, 48)}), line(wall, {at(15, 0), at(15, 48)})}};
  EXPECT_EQ(path(table, at(5, 20), at(20, 20)).cost, 19_in);
}

TEST(Paths, T3_DeepWaterIsCrossedByABridgeOrBySwimming) {
  Tabletop table{{belt(deep_water), patch(road, at(9, 30), at(15, 32))}};
  const Route walked = path(table, at(5, 20), at(20, 20));
  EXPECT_EQ(walked.end(), at(20, 20));
  EXPECT_NEAR(walked.cost.stored(), 28.3, 0.3);
  EXPECT_EQ(path(table, at(5, 20), at(20, 20), {.swims = true}).cost, 19_in);
}

TEST(Paths, T3_ABuildingIsEnteredByADoorWideEnough) {
  Tabletop table{{tavern()}};
  const Route route = path(table, at(25, 15), at(25, 25));
  EXPECT_EQ(route.end(), at(25, 25));
  // A string pulled tight round the corner and the doorpost measures 17.29.
  EXPECT_GE(route.cost, 17.29_in);
  EXPECT_LT(route.cost, 17.5_in);
  const FigureId cart = table.put(red, at(10, 25), 1.1_in);
  EXPECT_FALSE(table.terrain.building_at(cheapest_path(table.crowd, cart, {}, at(25, 25)).end()));
}

TEST(Paths, T3_TheNarrowestDoorLetsABaseThroughAtAnyAngle) {
  for (int degrees = 0; degrees < 90; ++degrees) {
    const auto place = [&](double x, double y) { return at(24, 24) + turned(at(x, y), degrees); };
    Tabletop table{{{building, {place(-4, -4), place(4, -4), place(4, 4), place(-4, 4)}, {place(-4, 0)}, 1.25_in}}};
    EXPECT_EQ(path(table, place(8, 1), place(-3, 3)).end(), place(-3, 3)) << degrees;
  }
}

TEST(Paths, T5_AMoveGoesAsFarAsItsAllowance) {
  Tabletop table{{belt(rough)}};
  EXPECT_EQ(table.move(table.put(red, at(20, 5)), at(26, 5), 6_in).end(), at(26, 5));
  EXPECT_EQ(table.move(table.put(red, at(20, 10)), at(26.001, 10), 6_in).end(), at(26, 10));
  const Route slowed = table.move(table.put(red, at(8, 20)), at(30, 20), 6_in);
  EXPECT_EQ(slowed.end(), at(12, 20));
  EXPECT_EQ(slowed.cost, 6_in);
}

TEST(Paths, T5_SlowGroundIsSkirtedOrCrossedSquarelyWhenThatIsCheaper) {
  Tabletop copse{{patch(woods, at(10, 19), at(20, 21))}};
  EXPECT_FALSE(path(copse, at(5, 20), at(25, 20)).hindered);
  Tabletop ford{{belt(shallows)}};
  // Straight across costs 39.56, and the best that there is 36.24.
  EXPECT_LT(path(ford, at(5, 5), at(19, 32.4)).cost, 36.5_in);
}

TEST(Paths, T5_ATollIsPaidOnceAndOnlyIfGoingRoundCostsMore) {
  Tabletop table{{patch(rough, at(10, 15), at(14, 25)), line(hedge, {at(16, 18), at(16, 22)})}};
  EXPECT_EQ(path(table, at(5, 20), at(20, 20), paying(2_in)).cost, 17_in);
  const Route round = path(table, at(5, 20), at(20, 20), paying(6_in));
  EXPECT_FALSE(round.hindered);
  EXPECT_NEAR(round.cost.stored(), 19, 0.2);
}

TEST(Paths, T5_OneWhoCannotPayTheTollStopsAtTheEdge) {
  Tabletop table{{belt(rough)}};
  const Route route = table.move(table.put(red, at(5, 20)), at(20, 20), 8_in, paying(4_in));
  EXPECT_NEAR(route.end().x.stored(), 9.95, 0.04);
  EXPECT_FALSE(route.hindered);
}

TEST(Paths, T5_OneWhoStartsInSlowGroundPaysTheTollAtOnce) {
  Tabletop table{{belt(rough)}};
  EXPECT_EQ(table.move(table.put(red, at(13, 20)), at(30, 20), 8_in, paying(3_in)).end(), at(18, 20));
  const Route stuck = table.move(table.put(red, at(13, 30)), at(30, 30), 2_in, paying(3_in));
  EXPECT_FALSE(stuck.goes_anywhere());
  EXPECT_EQ(stuck.cost, 0_in);
}

TEST(Paths, T5_AFigurePassesThroughFriendsAndRoundEnemies) {
  Tabletop table;
  table.put(red, at(10, 10));
  table.put(blue, at(10, 20));
  EXPECT_EQ(path(table, at(5, 10), at(15, 10)).cost, 10_in);
  const Route round = path(table, at(5, 20), at(15, 20));
  EXPECT_EQ(round.end(), at(15, 20));
  EXPECT_NEAR(round.cost.stored(), 10.22, 0.03);
}

TEST(Paths, T5_AnEnemyInTheDoorwayShutsIt) {
  Tabletop table{{tavern()}};
  const FigureId guard = table.put(blue, at(20, 25));
  const FigureId caller = table.put(red, at(25, 15));
  table.move(caller, at(25, 25), 30_in);
  EXPECT_LT(table.where(caller).x, 20_in);
  EXPECT_LT(gap(table.base(caller), table.base(guard)), 1_in);
  EXPECT_FALSE(table.touch(caller, guard));
}

TEST(Paths, T5_ARingOfEnemiesHoldsAFigureIn) {
  Tabletop table;
  for (int degrees = 0; degrees < full_turn; degrees += 30) table.put(blue, at(20, 20) + turned(at(3, 0), degrees));
  EXPECT_LT(distance(path(table, at(20, 20), at(40, 20)).end(), at(20, 20)), 2_in);
}

TEST(Paths, T5_TheOneGapInALongRankOfEnemiesIsFound) {
  Tabletop table;
  for (int file = 0; file < 48; ++file) {
    if (file != 30 && file != 31) table.put(blue, at(20, file + 0.5));
  }
  const Route route = path(table, at(15, 10), at(25, 10));
  EXPECT_EQ(route.end(), at(25, 10));
  EXPECT_NEAR(route.cost.stored(), 42.8, 0.5);
}

TEST(Paths, T5_APlaceThatCannotBeReachedIsApproached) {
  Tabletop table{{belt(deep_water), patch(rock, at(2, 30), at(8, 36))}};
  EXPECT_LT(distance(path(table, at(3, 5), at(30, 20)).end(), at(9.5, 20)), 0.05_in);
  EXPECT_LT(distance(path(table, at(3, 5), at(5, 35)).end(), at(5, 36.5)), 0.05_in);
  EXPECT_EQ(path(table, at(3, 5), at(-9000, 9)).end(), at(0.5, 9));
}

TEST(Paths, T5_T17_AMoveEndsOnNobodyAndAstrideNothing) {
  Tabletop table{{line(wall, {at(30, 0), at(30, 48)})}};
  const FigureId mate = table.put(red, at(10, 10));
  const FigureId mover = table.put(red, at(5, 10));
  table.move(mover, at(10, 10), 12_in);
  EXPECT_EQ(gap(table.base(mate), table.base(mover)), 0_in);
  EXPECT_TRUE(table.everybody_has_room());
  EXPECT_NEAR(table.move(table.put(red, at(25, 20)), at(29.9, 20), 12_in).end().x.stored(), 29.4, 0.1);
}

bool shows(const std::vector<Points>& reach, Point point) {
  return std::ranges::any_of(reach, [&](const Points& polygon) { return contains(polygon, point); });
}

TEST(Paths, T5_ReachGoesThroughDoorsAndNotThroughWalls) {
  Tabletop table{{tavern()}};
  const auto reach = reach_of(table.crowd, table.crew(1, at(18, 21), 8_in));
  EXPECT_TRUE(shows(reach, at(10.2, 21)));
  EXPECT_FALSE(shows(reach, at(9.9, 21)));
  EXPECT_TRUE(shows(reach, at(22, 24)));
  EXPECT_FALSE(shows(reach, at(24, 21)));
  EXPECT_TRUE(shows(reach, at(24, 19)));
}

TEST(Paths, T5_ReachEndsAtTheTether) {
  Tabletop table;
  const FigureId anchor = table.put(red, at(10, 20));
  const auto reach = reach_of(table.crowd, table.crew(1, at(20, 20), 8_in), Tether{anchor, 12_in});
  EXPECT_TRUE(shows(reach, at(22.9, 20)));
  EXPECT_FALSE(shows(reach, at(23.1, 20)));
}

}  // namespace
}  // namespace grapeshot
