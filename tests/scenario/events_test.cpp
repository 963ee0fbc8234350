// T26, T28: events, and who is told of them.
#include <fmt/core.h>

#include "scenario/any_game.hpp"
#include "support/real_table.hpp"
#include "table/terrain.hpp"

namespace grapeshot::any_game {
namespace {

using testing::HasSubstr;
using testing::Not;

Script upon(const std::string& when, const std::string& more = "") {
  return {.keys = "events = [{ name = \"it\", when = { " + when + R"( }, then = [{ say = "Boom." }] }, )" + more + R"(]
                  things = [{ name = "the flag", look = "flag", at = [20, 5] }])"};
}

Script with_effects(const std::string& effects, const std::string& keys = "") {
  return {.keys = "events = [{ name = \"it\", when = { round = 2 }, then = [" + effects + "] }]\n" + keys};
}

TEST_P(AnyGame, T28_AnEventHappensOnceAsItsRoundBegins) {
  begin(upon("round = 2"));
  EXPECT_NOT_SAID(game(), "Boom.");
  wait_for_round(2);
  EXPECT_SAID(game(), "T28 Boom.");
  game().save_and_reload();
  wait_for_the_end();
  EXPECT_EQ(game().times_said("Boom."), 1);
}

TEST_P(AnyGame, T28_OneThatRepeatsHappensOnceARound) {
  begin({.keys = R"(events = [{ name = "it", when = { round = 2 }, repeats = true, then = [{ say = "Boom." }] }])"});
  wait_for_the_end();
  EXPECT_EQ(game().times_said("Boom."), 3);
}

TEST_P(AnyGame, T28_EntersWaitsForAFigureOfItsSide) {
  begin(upon(R"(enters = "the middle", side = "Red")"));
  put(blue, at(30, 35));
  EXPECT_NOT_SAID(game(), "Boom.");
  put(red, at(24, 4));
  for (int tries = 0; tries < 3 && !game().said("Boom."); ++tries) march(red, at(28, 4));
  EXPECT_SAID(game(), "Boom.");
}

TEST_P(AnyGame, T28_HoldsWaitsForTheMostFigures) {
  begin(upon(R"(holds = "the middle", side = "Red")"));
  put(blue, at(30, 35));
  put(red, at(30, 4));
  EXPECT_NOT_SAID(game(), "Boom.");
  put(blue, at(45, 35));
  EXPECT_SAID(game(), "Boom.");
}

TEST_P(AnyGame, T28_TakenWaitsForTheThingToBePickedUp) {
  begin(upon(R"(taken = "the flag", side = "Red")"));
  put(red, at(17, 5));
  EXPECT_NOT_SAID(game(), "Boom.");
  for (int tries = 0; tries < 3 && !game().said("picks up"); ++tries) march(red, at(20, 5));
  EXPECT_SAID(game(), "Boom.");
}

TEST_P(AnyGame, T28_LostWaitsForAllOfAForceAndLossesForSoMany) {
  Script script = upon(R"(lost = "the reds")",
                       R"({ name = "first", when = { losses = 1, side = "Red" }, then = [{ say = "Ouch." }] })");
  script.forces.push_back({"more reds", "Red", at(6, 34)});
  script.forces.push_back({"yet more reds", "Red", at(6, 4)});
  begin(script);
  const FigureIds reds = figures_of(red);
  game().overrule(removing(reds[1]));
  EXPECT_SAID(game(), "Ouch.");
  EXPECT_NOT_SAID(game(), "Boom.");
  game().overrule(removing(reds[0]));
  EXPECT_SAID(game(), "Boom.");
}

TEST_P(AnyGame, T28_AfterCountsRoundsAndThoseDueTogetherGoInTheFilesOrder) {
  begin(upon(R"(after = "first", rounds = 2)", R"({ name = "first", when = { round = 1 } },
    { name = "third", when = { round = 3 }, then = [{ say = "Echo." }] })"));
  wait_for_round(2);
  EXPECT_NOT_SAID(game(), "Boom.");
  wait_for_round(3);
  EXPECT_SAID(game(), "T28 Boom.\nT28 Echo.");
}

TEST_P(AnyGame, T28_AtTheLatestItHappensWithoutItsConditionsButNotBeforeItsAfter) {
  begin(upon(R"(enters = "the middle", side = "Red", after = "first", at_latest = 1)",
             R"({ name = "first", when = { lost = "the blues", at_latest = 2 } })"));
  wait_for_round(2);
  EXPECT_NOT_SAID(game(), "Boom.");
  wait_for_round(3);
  EXPECT_SAID(game(), "Boom.");
  wait_for_the_end();
  EXPECT_EQ(game().times_said("Boom."), 1);
}

TEST_P(AnyGame, T28_OneThatHasHappenedDoesNotHappenAgainAtTheLatest) {
  begin(upon(R"(holds = "the middle", side = "Red", at_latest = 3)"));
  put(red, at(30, 4));
  EXPECT_SAID(game(), "Boom.");
  wait_for_the_end();
  EXPECT_EQ(game().times_said("Boom."), 1);
}

TEST_P(AnyGame, T28_ALessonsStepIsLoggedUnderItsTitle) {
  begin(with_effects(R"({ step = "Advance", say = "Go east.", area = "the east", teaches = ["T5"] })"));
  wait_for_round(2);
  EXPECT_SAID(game(), "T28 Advance: Go east.");
}

TEST_P(AnyGame, T28_ItsDieIsThrownAsEachRoundBeginsWhileTheRestHolds) {
  set_up(
      {.keys =
           R"(events = [{ name = "it", known = true, when = { round = 2, roll = 4 }, then = [{ say = "Boom." }] }])"});
  game().dice.script("event", {3, 4});
  game().begin();
  wait_for_round(2);
  EXPECT_SAID(game(), "needs 4, rolled 3, so not this time");
  EXPECT_NOT_SAID(game(), "Boom.");
  wait_for_round(3);
  EXPECT_SAID(game(), "Boom.");
  wait_for_the_end();
  EXPECT_EQ(game().times_said("needs 4, rolled"), 2);
}

TEST_P(AnyGame, T28_TheLongestChainOfRepeatingEventsEnds) {
  std::string events =
      R"(events = [{ name = "e0", repeats = true, when = { round = 1 }, then = [{ score = 1, side = "Red" }] },)";
  for (int i = 199; i > 0; --i) {
    events += fmt::format(
        R"({{ name = "e{}", repeats = true, when = {{ after = "e{}" }}, then = [{{ score = 1, side = "Red" }}] }},)", i,
        i - 1);
  }
  begin({.keys = events + "]", .rounds = 2});
  EXPECT_EQ(wait_for_the_end().scores[0].points, 400);
}

TEST_P(AnyGame, T28_ItMayEndTheGameOnPointsOrWithAWinner) {
  begin(with_effects(R"({ end = true }, { score = -2, side = "Red" })"));
  EXPECT_EQ(wait_for_the_end().winners, SideIds{blue});
  EXPECT_EQ(game().outcome()->rounds, 2);
  begin(with_effects(R"({ score = 9, side = "Blue" }, { end = true, winner = "Red" })"));
  EXPECT_EQ(wait_for_the_end().winners, SideIds{red});
}

TEST_P(AnyGame, T28_PathsAndSightFollowChangedTerrain) {
  Script script = with_effects(R"({ terrain = "The gate", becomes = "open" })");
  script.features = R"({ kind = "rock", name = "The gate", points = [[7.5, 0], [8.5, 0], [8.5, 40], [7.5, 40]] })";
  begin(script);
  const auto is_open = [&] {
    const Offer offer = wait_for_offer(red, verbs::move);
    const FigureIds movers = offer.singly ? FigureIds{offer.figures.front()} : offer.figures;
    const auto ghosts =
        game()
            .preview({.side = red, .verb = verbs::move, .choice = offer.choice, .figures = movers, .to = at(10, 20)})
            .ghosts;
    const bool passes = !ghosts.empty() && ghosts.front().path.back().x > 7.5_in;
    EXPECT_EQ(game().game().terrain().sees({at(6, 20)}, {at(12, 20)}), passes);
    return passes;
  };
  EXPECT_FALSE(is_open());
  wait_for_round(2);
  game().save_and_reload();
  EXPECT_TRUE(is_open());
  EXPECT_EQ(game().scene().terrain.at(0).becomes->kind, TerrainKind::open);
}

TEST_P(AnyGame, T28_FiguresThatCannotStayOnChangedTerrainGoToTheNearestPlace) {
  Script script = with_effects(R"({ terrain = "The sands", becomes = "deep_water" })");
  script.features = R"({ kind = "beach", name = "The sands", points = [[0, 10], [9, 10], [9, 30], [0, 30]] })";
  begin(script);
  wait_for_round(2);
  ASSERT_EQ(figures_of(red).size(), 2U);
  for (const FigureId id : figures_of(red))
    EXPECT_TRUE(game().at(id).x >= 9.5_in && game().at(id).x < 12_in) << game().at(id);
}

TEST_P(AnyGame, T28_AHitFallsOnEachFigureInTheAreaByTheGamesOwnRules) {
  Script script{.keys = R"(events = [{ name = "it", when = { round = 1 }, repeats = true, then = [
    { hit = "musket", area = "the west" }, { hit = "musket", area = "the west" }, { hit = "musket", area = "the west" }] }])",
                .rounds = 8};
  // Walled in, so that nobody is driven out of the area.
  script.features = R"({ kind = "rock", points = [[0, 0], [3, 0], [3, 40], [0, 40]] },
                       { kind = "rock", points = [[11, 0], [14, 0], [14, 40], [11, 40]] },
                       { kind = "rock", points = [[0, 0], [14, 0], [14, 3], [0, 3]] },
                       { kind = "rock", points = [[0, 37], [14, 37], [14, 40], [0, 40]] })";
  begin(script);
  const Outcome outcome = wait_for_the_end();
  EXPECT_SAID(game(), "T28 One musket hit on");
  EXPECT_GT(outcome.scores[0].lost, 0) << game().log();
  EXPECT_EQ(outcome.scores[1].lost, 0);
}

TEST_P(AnyGame, T28_AThingWithNoPlaceIsOffTheTableUntilItIsPutDown) {
  begin(with_effects(R"({ place = "the keg", at = [30, 9] })", R"(things = [{ name = "the keg", look = "barrel" }])"));
  EXPECT_TRUE(game().scene().things.empty());
  wait_for_round(2);
  EXPECT_EQ(game().scene().things.at(0).at, at(30, 9));
}

TEST_P(AnyGame, T19_TheRefereeCanSetOffAnyEvent) {
  begin(upon("round = 4"));
  EXPECT_THAT(game().ruling_refusal({.kind = RulingKind::event, .event = "its"}), HasSubstr("no event of that name"));
  game().overrule({.kind = RulingKind::event, .event = "it"});
  EXPECT_SAID(game(), "T19 The referee sets off an event.\nT28 Boom.");
  wait_for_the_end();
  EXPECT_EQ(game().times_said("Boom."), 1);
}

TEST_P(AnyGame, T20_AtARealTableThePlayersAreAskedWhereFiguresAre) {
  set_up(upon(R"(enters = "the middle", side = "Red")")).begin_at_real_table();
  go_on_until(game(), "Check for events");
  tell(game(), "Check for events");
  EXPECT_THAT(game().preview(filled(game(), game().prompt().offers.front().label)).blanks.at(0).label,
              HasSubstr("A figure of Red is in the middle"));
  tell(game(), game().prompt().offers.front().label, {{"question_0", "1"}});
  EXPECT_SAID(game(), "Boom.");
}

TEST_P(AnyGame, T26_AtARealTableOnlyTheUmpireIsAskedAboutASecretEvent) {
  set_up(upon(R"(enters = "the middle")", R"({ name = "known", known = true, when = { enters = "the east" } })"))
      .begin_at_real_table();
  go_on_until(game(), "Check for events");
  tell(game(), "Check for events");
  for (const auto& [area, for_umpire] : {std::pair{"the east", false}, {"the middle", true}}) {
    EXPECT_EQ(game().prompt().offers.at(0).for_umpire, for_umpire);
    const std::vector<Blank> blanks = game().preview(filled(game(), "Go on")).blanks;
    ASSERT_EQ(blanks.size(), 1);
    EXPECT_THAT(blanks.front().label, HasSubstr(area));
    tell(game(), "Go on");
  }
}

TEST_P(AnyGame, T26_AtARealTableOnlyItsOwnSideIsAskedAboutASecretArea) {
  set_up({.keys = R"(objectives = [
    { kind = "hold", area = "the east", side = "Blue", points = 7, secret = true, each_round = true },
    { kind = "hold", area = "the middle", points = 1, each_round = true }])"})
      .begin_at_real_table();
  std::vector<std::string> asked;
  while (game().game().round() < 3 && asked.size() < 3) {
    const SideId side = game().waiting_for().front();
    const auto view = game().game().as_seen_by(side);
    Order order = view->regular_order(side);
    if (view->prompt(side)->text.starts_with("The round is ending. ")) {
      for (const Blank& blank : view->preview(order).blanks)
        asked.push_back(std::to_string(side.index()) + blank.label);
      if (side == blue) order = filled(game(), "Go on", {{"area_2", "Blue"}});
    }
    game().order(order);
  }
  EXPECT_THAT(asked,
              testing::ElementsAre(HasSubstr("0You have no secret"), "1Who holds the east?", "0Who holds the middle?"));
  EXPECT_EQ(points_of(blue), 7);
}

TEST_P(AnyGame, T26_SecretsAreShownToTheirOwnSeatAloneUntilTheEnd) {
  Script script = in_teams(R"(
    objectives = [{ kind = "hold", area = "the west", side = "Red", points = 7, secret = true, label = "Lie low" }]
    events = [{ name = "ambush", when = { round = 3 }, then = [{ arrive = "the lurkers" }] },
              { name = "sunset", when = { round = 4 }, known = true }])");
  script.sides.replace(0, 1, R"({ briefing = "Trust nobody.",)");
  script.forces.push_back({"the lurkers", "Red", at(30, 5), "reserve = true"});
  begin(script);
  EXPECT_THAT(seen_by(red), testing::AllOf(HasSubstr("Trust nobody."), HasSubstr("Lie low"), Not(HasSubstr("mbush"))));
  for (const auto other : {std::optional{blue}, std::optional{green}, std::optional<SideId>{}}) {
    EXPECT_THAT(seen_by(other), Not(testing::AnyOf(HasSubstr("Trust"), HasSubstr("Lie low"), HasSubstr("mbush"),
                                                   HasSubstr("the west"))));
    EXPECT_THAT(seen_by(other), HasSubstr("Sunset"));
    EXPECT_EQ(game().game().as_seen_by(other)->scene().scores[0].points, 0);
  }
  EXPECT_THAT(seen_by(blue), Not(HasSubstr("lurkers")));
  EXPECT_THAT(seen_by(green), HasSubstr("lurkers"));
  EXPECT_EQ(wait_for_the_end().scores[0].points, 7);
  EXPECT_THAT(seen_by(blue), testing::AllOf(HasSubstr("Trust nobody."), HasSubstr("Lie low")));
}

}  // namespace

}  // namespace grapeshot::any_game
