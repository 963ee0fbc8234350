#include "tabletop.hpp"

namespace grapeshot {
namespace {

using enum TerrainKind;

TEST(ForcedMoves, T7_T18_AFigureGoesStraightAwayAndPaysNothingForGround) {
  Tabletop table{{patch(rough, at(11, 5), at(13, 20)), line(hedge, {at(14, 5), at(14, 20)})}};
  table.put(blue, at(9, 10));
  const Route route = driven_back(table.crowd, table.put(red, at(10, 10)), at(9, 10), 6_in);
  EXPECT_EQ(route.points, (Points{at(10, 10), at(16, 10)}));
}

TEST(ForcedMoves, T7_ItStopsAtTheTablesEdge) {
  Tabletop table;
  EXPECT_EQ(driven_back(table.crowd, table.put(red, at(2.5, 10)), at(4.5, 8), 6_in).end(), at(0.5, 12));
  EXPECT_FALSE(driven_back(table.crowd, table.put(red, at(0.5, 30)), at(4, 30), 6_in).goes_anywhere());
}

TEST(ForcedMoves, T7_ItGoesRoundARock) {
  Tabletop table{{patch(rock, at(12, 9.5), at(13, 10.5))}};
  const Route route = driven_back(table.crowd, table.put(red, at(10, 10)), at(5, 10), 6_in);
  EXPECT_GT(route.end().x, 15.3_in);
  EXPECT_EQ(route.length, 6_in);
}

TEST(ForcedMoves, T18_ItDoesNotRunPastItsCauseToGetOutOfARoom) {
  Tabletop table{{tavern()}};
  const Route route = driven_back(table.crowd, table.put(red, at(27, 25)), at(24, 25), 6_in);
  EXPECT_NEAR(route.end().x.stored(), 29.5, 0.1);
}

TEST(ForcedMoves, T7_ItEndsClearOfFriendsAndEnemies) {
  Tabletop table;
  table.put(red, at(16, 10));
  table.put(blue, at(15, 11.5));
  const FigureId id = table.put(red, at(10, 10));
  const Route route = driven_back(table.crowd, id, at(5, 10), 6_in);
  EXPECT_TRUE(table.crowd.is_free({id, red, {route.end()}}));
  EXPECT_LT(distance(route.end(), at(16, 10)), 1.3_in);
}

TEST(ForcedMoves, T7_ARetreatMayHaltInTheFirstNewCover) {
  Tabletop table{{patch(rough, at(8, 5), at(11, 20)), patch(woods, at(15, 5), at(25, 20))}};
  const FigureId id = table.put(red, at(10, 10));
  EXPECT_EQ(driven_back(table.crowd, id, at(5, 10), 12_in, true).end(), at(15, 10));
  EXPECT_EQ(driven_back(table.crowd, id, at(5, 10), 12_in).end(), at(22, 10));
}

TEST(ForcedMoves, T7_AStepBackNeedsRoom) {
  Tabletop table{{tavern()}};
  const FigureId id = table.put(red, at(18, 22));
  EXPECT_EQ(step_back(table.crowd, id, at(19, 22), 2_in).value().end(), at(16, 22));
  EXPECT_FALSE(step_back(table.crowd, id, at(17, 22), 2_in));
  EXPECT_FALSE(step_back(table.crowd, table.put(red, at(2, 5)), at(3, 5), 2_in));
  table.put(blue, at(18, 19.5));
  EXPECT_FALSE(step_back(table.crowd, id, at(18, 23), 2_in));
  const FigureId mate = table.put(red, at(16, 22));
  EXPECT_EQ(gap(Base{step_back(table.crowd, id, at(19, 22), 2_in).value().end()}, table.base(mate)), 0_in);
}

TEST(ForcedMoves, T7_AFlightMakesForTheNearestEdgeAwayFromItsCause) {
  Tabletop table;
  const FigureId id = table.put(red, at(5, 10));
  const Flight short_of_it = run_for_edge(table.crowd, id, at(2, 10), 6_in);
  EXPECT_EQ(short_of_it.route.end(), at(5, 4));
  EXPECT_FALSE(short_of_it.leaves);
  EXPECT_TRUE(run_for_edge(table.crowd, id, at(2, 10), 9.5_in).leaves);
  EXPECT_EQ(run_for_edge(table.crowd, id, at(9, 10), 6_in).route.end(), at(0.5, 10));
}

TEST(ForcedMoves, T7_AFlightTakesAnyEdgeOrElseFallsBack) {
  Tabletop spit{{patch(beach, at(-1, 10), at(30, 20))}, deep_water};
  EXPECT_TRUE(run_for_edge(spit.crowd, spit.put(red, at(5, 15)), at(2, 15), 6_in).leaves);
  Tabletop island{{patch(beach, at(10, 10), at(30, 20))}, deep_water};
  const Flight flight = run_for_edge(island.crowd, island.put(red, at(15, 15)), at(12, 15), 6_in);
  EXPECT_FALSE(flight.leaves);
  EXPECT_EQ(flight.route.end(), at(21, 15));
}

}  // namespace
}  // namespace grapeshot
