// T24, T25, T27: forces that deploy, arrive and leave.

#include "base/lists.hpp"
#include "scenario/any_game.hpp"
#include "table/terrain.hpp"

namespace grapeshot::any_game {
namespace {

bool is_between(Point at, int west, int east) {
  return at.x >= Length::from_inches(west) && at.x <= Length::from_inches(east);
}

Script deploying(std::string keys = "") {
  return {.keys = std::move(keys),
          .forces = {{"the reds", "Red", at(6, 20), R"(deploy = "the west")"},
                     {"more reds", "Red", at(6, 30), R"(deploy = "the west")"},
                     {"the blues", "Blue", at(54, 20), R"(deploy = "the east")"}}};
}

TEST_P(AnyGame, T24_SidesTakeTurnsToSetOutAForceOrAcceptItsPlace) {
  begin(deploying());
  const FigureIds first = game().prompt().offers.front().figures;
  EXPECT_EQ(game().waiting_for(), SideIds{red});
  game().order({.verb = verbs::deploy, .to = at(9, 8)});
  for (const FigureId id : first) EXPECT_LE(distance(game().at(id), at(9, 8)), 1_in);
  game().save_and_reload();
  EXPECT_EQ(game().waiting_for(), SideIds{blue});
  game().order({.verb = verbs::end});
  EXPECT_EQ(game().at(figures_of(blue).front()), at(54, 20));
  EXPECT_THAT(game().prompt().text, testing::HasSubstr("more reds"));
  game().order({.verb = verbs::end});
  EXPECT_FALSE(game().offers(verbs::deploy));
}

TEST_P(AnyGame, T24_EnemiesWhoShareAnAreaDrawLotsForTheOrder) {
  for (const SideId first : {red, blue}) {
    set_up({.forces = {{"the reds", "Red", at(6, 10), R"(deploy = "the west")"},
                       {"the blues", "Blue", at(6, 30), R"(deploy = "the west")"}}});
    game().dice.script("deployment", {first == red ? 0 : 1, first == red ? 1 : 0});
    game().begin();
    EXPECT_EQ(game().waiting_for(), SideIds{first});
    game().order({.verb = verbs::end});
    EXPECT_EQ(game().waiting_for(), SideIds{first == red ? blue : red});
  }
}

TEST_P(AnyGame, T24_AForceCannotBeSetOutBeyondItsAreaOrOnAnother) {
  begin(deploying());
  EXPECT_THAT(game().refusal({.verb = verbs::deploy, .to = at(70, 8)}), testing::HasSubstr("off the table"));
  EXPECT_THAT(game().refusal({.verb = verbs::move, .to = at(9, 8)}), testing::HasSubstr("Set out the reds first"));
  game().order({.verb = verbs::deploy, .to = at(40, 8)});
  game().order({.verb = verbs::end});
  game().order({.verb = verbs::deploy, .to = at(12, 8)});
  for (const FigureId id : figures_of(red)) {
    EXPECT_TRUE(is_between(game().at(id), 2, 12)) << game().at(id);
    for (const FigureId other : figures_of(red))
      EXPECT_TRUE(id == other || distance(game().at(id), game().at(other)) >= 1_in);
  }
}

TEST_P(AnyGame, T24_TheBotDeploysTowardWhatItIsAfter) {
  begin(deploying(R"(things = [{ name = "the bag", look = "sack", at = [20, 4] }]
                     objectives = [{ kind = "carry", thing = "the bag", edge = "west", points = 9 }])"));
  game().order(game().regular_order());
  EXPECT_LE(distance(game().at(figures_of(red).front()), at(12, 4)), 2_in);
}

Script with_relief(const std::string& arrival) {
  return {.keys = R"(events = [{ name = "relief", when = { round = 3 }, then = [)" + arrival + "] }]",
          .forces = {{"the reds", "Red", at(6, 20)},
                     {"the blues", "Blue", at(54, 20)},
                     {"the relief", "Red", at(6, 5), "reserve = true"}}};
}

TEST_P(AnyGame, T25_AReserveIsOffTheTableUntilAnEventBringsItOn) {
  begin(with_relief(R"({ arrive = "the relief" })"));
  wait_for_round(2);
  game().save_and_reload();
  EXPECT_EQ(figures_of(red).size(), 2U);
  wait_for_round(3);
  ASSERT_EQ(figures_of(red).size(), 4U);
  EXPECT_EQ(game().at(figures_of(red)[2]), at(6, 5));
  EXPECT_SAID(game(), "T25 Arriving now: the relief.");
  const FigureId newcomer = figures_of(red)[2];
  wait_until([&] {
    const std::vector<Offer> offers = game().prompt().offers;
    const GroupId group = game().figure(newcomer).group;
    return std::ranges::any_of(offers,
                               [&](const Offer& it) { return among(it.figures, newcomer) || it.group == group; });
  });
}

TEST_P(AnyGame, T25_ItComesOnInTheEventsAreaOnTheNearestFreeGround) {
  Script script = with_relief(R"({ arrive = "the relief", area = "the middle" })");
  script.features = R"({ kind = "rock", points = [[27, 17], [33, 17], [33, 23], [27, 23]] })";
  begin(script);
  wait_for_round(3);
  const FigureIds reds = figures_of(red);
  ASSERT_EQ(reds.size(), 4U);
  for (const FigureId id : {reds[2], reds[3]}) {
    EXPECT_TRUE(is_between(game().at(id), 25, 35) && game().game().terrain().can_stand({game().at(id)}))
        << game().at(id);
  }
}

TEST_P(AnyGame, T25_ASideWithAForceStillToComeIsNotBeaten) {
  begin(with_relief(R"({ arrive = "the relief" })"));
  remove_all(red);
  EXPECT_FALSE(game().scene().scores[0].beaten && !game().said("Arriving now"));
  wait_until([&] { return game().said("Arriving now: the relief"); });
}

TEST_P(AnyGame, T27_EachFigureThatLeavesPaysAndItsSideIsNotBeaten) {
  Script script{.keys = R"(objectives = [{ kind = "exit", side = "Red", edge = "west", points = 3 }])"};
  script.forces[0].at = at(2.6, 20);
  begin(script);
  while (!game().outcome() && !figures_of(red).empty()) march(red, at(0.5, 20.6));
  const Outcome outcome = wait_for_the_end();
  EXPECT_SAID(game(), "T27");
  EXPECT_EQ(outcome.winners, SideIds{red});
  EXPECT_EQ(outcome.scores[0].points, 6);
  EXPECT_EQ(outcome.scores[0].lost, 0);
  EXPECT_FALSE(outcome.scores[0].beaten);
}

TEST_P(AnyGame, T27_AnotherSidesExitIsNoWayOut) {
  begin({.keys = R"(objectives = [{ kind = "exit", side = "Red", area = "the middle", points = 3 }])"});
  put(blue, at(30, 20));
  wait_for_round(2);
  EXPECT_EQ(figures_of(blue).size(), 2U);
}

TEST_P(AnyGame, T27_TheBotMakesForItsExit) {
  begin({.keys = R"(objectives = [{ kind = "exit", side = "Red", edge = "north", points = 5 }])", .rounds = 10});
  EXPECT_EQ(play_unopposed(red).scores[0].points, 10) << game().log();
}

TEST_P(AnyGame, T14_TheBotEscortsAPersonToWhereSheIsWanted) {
  begin({.keys = R"(things = [{ name = "Isabel", look = "person", walks = true, at = [16, 12] }]
                    objectives = [{ kind = "carry", side = "Red", thing = "Isabel", edge = "north", points = 10 }])",
         .rounds = 12});
  EXPECT_EQ(game().scene().things.at(0).shape, ThingShape::person);
  play_unopposed(red);
  EXPECT_SAID(game(), "Isabel is carried off to the north edge: 10 points to Red.");
}

}  // namespace

}  // namespace grapeshot::any_game
