#include "tabletop.hpp"

namespace grapeshot {
namespace {

using enum TerrainKind;

std::ptrdiff_t count_touching(const Tabletop& table, const std::vector<Mover>& movers, const FigureIds& targets) {
  return std::ranges::count_if(movers, [&](const Mover& mover) {
    return std::ranges::any_of(targets, [&](FigureId target) { return table.touch(mover.id, target); });
  });
}

TEST(Groups, T6_AGroupKeepsItsArrangementHoweverFarItGets) {
  for (const auto& [to, step] : {std::pair{at(13.25, 10.75), at(0.25, 0)}, std::pair{at(19, 18.75), at(6, 8)},
                                 std::pair{at(31, 34.75), at(6, 8)}}) {
    Tabletop table;
    const auto crew = table.crew(10, at(10, 10), 10_in);
    for (const Route& route : move_group(table.crowd, crew, to, Tether{crew.front().id, 12_in})) {
      EXPECT_EQ(route.end() - route.points.front(), step);
    }
  }
}

TEST(Groups, T6_OnALongMarchNeighboursKeepToOneWay) {
  const auto ends_north = [](Length allowance) {
    Tabletop table{{{rock, {at(12, 16), at(30, 16), at(30, 24), at(12, 24)}}}};
    const auto mover = [&](double y) { return table.crew(1, at(8, y), allowance).front(); };
    const std::vector crew{mover(19), mover(22)};
    const auto routes = move_group(table.crowd, crew, at(44, 20.5));
    return std::ranges::count_if(routes, [](const Route& route) { return route.points[1].y < 20_in; });
  };
  EXPECT_EQ(ends_north(40_in), 1);
  EXPECT_EQ(ends_north(4_in), 2);
}

TEST(Groups, T6_AGroupFilesThroughADoorAndClosesUpInside) {
  Tabletop table{{tavern()}};
  const auto crew = table.crew(12, at(10, 12), 36_in);
  for (const Route& route : move_group(table.crowd, crew, at(29, 21))) {
    EXPECT_TRUE(table.terrain.building_at(route.end()));
    EXPECT_LT(distance(route.end(), at(29, 21)), 4.5_in);
  }
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Groups, T6_NobodyGoesIndoorsWhenTheGroupIsSentBesideAWall) {
  Tabletop table{{tavern()}};
  for (const Route& route : move_group(table.crowd, table.crew(10, at(5, 24), 36_in), at(19, 25))) {
    EXPECT_FALSE(table.terrain.building_at(route.end()));
  }
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Groups, T6_OneWhoCannotMoveIsNotTroddenOn) {
  Tabletop table{{patch(rough, at(11.4, 9.9), at(11.6, 10.1))}};
  const auto crew = table.crew(4, at(10, 10), 2_in, paying(3_in));
  const auto routes = move_group(table.crowd, crew, at(12, 10.75), Tether{crew.front().id, 12_in});
  EXPECT_TRUE(routes[0].goes_anywhere());
  EXPECT_FALSE(routes[2].goes_anywhere());
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Groups, T6_TheTetherStopsFollowersShortOfOutrunningTheAnchor) {
  Tabletop table;
  const FigureId anchor = table.put(red, at(10, 10));
  const FigureId follower = table.put(red, at(20, 10));
  const FigureId stray = table.put(red, at(45, 10));
  const std::array movers{Mover{follower, 10_in}, Mover{anchor, 2_in}, Mover{stray, 2_in}};
  const auto routes = move_group(table.crowd, movers, at(35, 10), Tether{anchor, 12_in});
  EXPECT_EQ(table.where(anchor), at(12, 10));
  EXPECT_EQ(table.where(follower), at(25, 10));
  EXPECT_FALSE(routes[2].goes_anywhere());
}

TEST(Groups, T6_AGroupSentOntoEnemiesTouchesNone) {
  Tabletop table;
  const auto crew = table.crew(10, at(10, 10), 18_in);
  const FigureIds enemies{table.put(blue, at(22, 10)), table.put(blue, at(23, 12)), table.put(blue, at(25, 11))};
  move_group(table.crowd, crew, at(23, 11));
  EXPECT_EQ(count_touching(table, crew, enemies), 0);
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Charges, T6_AChargeNeedsOnlyToGetWithinContact) {
  for (const Length allowance : {6_in, 6_in - hair}) {
    Tabletop table;
    const auto crew = table.crew(1, at(10, 10), allowance);
    const FigureIds targets{table.put(blue, at(17.1, 10))};
    EXPECT_EQ(can_charge(table.crowd, crew, targets), allowance == 6_in);
    EXPECT_EQ(charge_group(table.crowd, crew, targets).front().goes_anywhere(), allowance == 6_in);
    EXPECT_EQ(table.touch(crew.front().id, targets.front()), allowance == 6_in);
  }
}

TEST(Charges, T6_SixGetRoundOneAndTheRestCloseUp) {
  Tabletop table;
  const auto crew = table.crew(10, at(10, 10), 18_in);
  const FigureIds targets{table.put(blue, at(22, 14))};
  charge_group(table.crowd, crew, targets, Tether{crew.front().id, 12_in});
  EXPECT_EQ(count_touching(table, crew, targets), 6);
  EXPECT_TRUE(table.touch(crew.front().id, targets.front()));
  for (const Mover& mover : crew) EXPECT_LT(gap(table.base(mover.id), table.base(targets.front())), 2_in);
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Charges, T6_TheNearerMakesWayForOneWhoCanOnlyJustReach) {
  Tabletop table;
  const std::vector<Mover> movers{{table.put(red, at(17, 10)), 6_in}, {table.put(red, at(13, 10)), 6_in}};
  const FigureIds targets{table.put(blue, at(20, 10))};
  charge_group(table.crowd, movers, targets);
  EXPECT_EQ(count_touching(table, movers, targets), 2);
  EXPECT_TRUE(table.everybody_has_room());
}

TEST(Charges, T6_OfTwoAsNearTheFirstTargetIsTaken) {
  for (const double aside : {3.0, -3.0}) {
    Tabletop table;
    const auto crew = table.crew(1, at(10, 10), 12_in);
    const FigureIds targets{table.put(blue, at(17, 10 + aside)), table.put(blue, at(17, 10 - aside))};
    charge_group(table.crowd, crew, targets);
    EXPECT_TRUE(table.touch(crew.front().id, targets.front()));
  }
}

TEST(Charges, T6_AChargerAvoidsEnemiesWhoAreNotItsTargets) {
  Tabletop table;
  const auto crew = table.crew(1, at(10, 10), 12_in);
  const FigureIds targets{table.put(blue, at(17, 10))};
  const FigureId bystander = table.put(blue, at(15.95, 11.05));
  charge_group(table.crowd, crew, targets);
  EXPECT_TRUE(table.touch(crew.front().id, targets.front()));
  EXPECT_FALSE(table.touch(crew.front().id, bystander));
}

TEST(Charges, T6_AChargeGoesByTheDoorOrNotAtAll) {
  for (const Length allowance : {4_in, 12_in}) {
    Tabletop table{{tavern()}};
    const auto crew = table.crew(1, at(18, 21), allowance);
    const FigureIds targets{table.put(blue, at(20.5, 21))};
    EXPECT_EQ(can_charge(table.crowd, crew, targets), allowance == 12_in);
    charge_group(table.crowd, crew, targets);
    EXPECT_EQ(table.touch(crew.front().id, targets.front()), allowance == 12_in);
  }
}

TEST(Charges, T6_AFollowUpMayStartInContactWithAnother) {
  Tabletop table;
  const auto winner = table.crew(1, at(10, 10), 3_in);
  table.put(blue, at(10.6, 10.8));
  const FigureIds loser{table.put(blue, at(13, 10))};
  charge_group(table.crowd, winner, loser);
  EXPECT_TRUE(table.touch(winner.front().id, loser.front()));
}

TEST(Charges, T6_ThoseWhoChargeStayWithinTheTetherOfAnAnchorWhoCannot) {
  for (const Length allowance : {1_in, 6_in}) {
    Tabletop table;
    const std::vector<Mover> movers{{table.put(red, at(5, 10)), allowance}, {table.put(red, at(16, 10)), 8_in}};
    const FigureIds targets{table.put(blue, at(23, 10))};
    const auto routes = charge_group(table.crowd, movers, targets, Tether{movers.front().id, 12_in});
    EXPECT_EQ(count_touching(table, movers, targets), allowance == 6_in ? 1 : 0);
    EXPECT_EQ(routes.front().goes_anywhere(), allowance == 6_in);
  }
}

}  // namespace
}  // namespace grapeshot
