#include "scenario/objectives.hpp"

#include <gtest/gtest.h>

namespace grapeshot {
namespace {

constexpr SideId red{0};
constexpr SideId blue{1};
constexpr SideId gold{2};

grapeshot::Setup three_sides(std::vector<Objective> objectives) {
  return {
      .rounds = 1, .sides = {{"Red"}, {"Blue"}, {"Gold"}}, .objectives = std::move(objectives), .lineup = {.seats = 3}};
}

std::vector<int> points(const Outcome& outcome) {
  return {outcome.scores[0].points, outcome.scores[1].points, outcome.scores[2].points};
}

const Progress over{.ending = Ending::round_limit};
const Census losses{.figures = {{.side = blue, .lost = true, .put_out_by = red},
                                {.side = blue, .leader = true, .lost = true, .put_out_by = gold},
                                {.side = red, .lost = true, .put_out_by = red},
                                {.side = gold, .put_out_by = red}},
                    .unbeaten = {red, gold}};

TEST(Objectives, T10_EnemiesPutOutPayWhoeverDidItAndOwnLossesPayNobody) {
  const Outcome outcome = outcome_of(three_sides({{.points = 1, .leader_points = 3}}), over, losses);
  EXPECT_EQ(points(outcome), (std::vector{1, 0, 3}));
  EXPECT_EQ(outcome.winners, SideIds{gold});
}

TEST(Objectives, T10_TheBestUnbeatenSideWinsOrTheBestOfAllIfNoneIsLeft) {
  Census census = losses;
  census.unbeaten = {red, blue};
  const auto setup = three_sides({{.points = 1, .leader_points = 3}});
  EXPECT_EQ(outcome_of(setup, over, census).winners, SideIds{red});
  census.unbeaten = {};
  EXPECT_EQ(outcome_of(setup, over, census).winners, SideIds{gold});
}

TEST(Objectives, T10_LevelPointsAtTheTopAreADraw) {
  EXPECT_EQ(outcome_of(three_sides({{.points = 1}}), over, losses).winners, SideIds{});
}

TEST(Objectives, T10_AVesselTakenOrAFigureKeptAlivePaysOnce) {
  const auto setup = three_sides({{.kind = ObjectiveKind::take_vessel, .points = 7, .vessel = "Tern"},
                                  {.kind = ObjectiveKind::keep_alive, .points = 2, .side = "Red", .figure = "Ash"},
                                  {.kind = ObjectiveKind::keep_alive, .points = 2, .side = "Gold", .figure = "Elm"}});
  const Census census{.figures = {{.side = red, .name = "Ash"}, {.side = gold, .name = "Elm", .alive = false}},
                      .vessels = {{"Tern", blue}, {"Auk", gold}},
                      .unbeaten = {red, blue, gold}};
  EXPECT_EQ(points(outcome_of(setup, over, census)), (std::vector{2, 7, 0}));
}

TEST(Objectives, T10_AFigureToKeepAliveIsTheSidesOwnIfItHasOneOfThatName) {
  const auto keep = [](const char* side) {
    return Objective{.kind = ObjectiveKind::keep_alive, .points = 2, .side = side, .figure = "Grey"};
  };
  const Census census{.figures = {{.side = blue, .name = "Grey"}, {.side = red, .name = "Grey", .alive = false}},
                      .unbeaten = {red, blue, gold}};
  const auto setup = three_sides({keep("Red"), keep("Blue"), keep("Gold")});
  EXPECT_EQ(points(outcome_of(setup, over, census)), (std::vector{0, 2, 2}));
}

}  // namespace
}  // namespace grapeshot
