// The turn, moving, boats and winning.
#include "catalog/catalog.hpp"
#include "games/muskets/field.hpp"
#include "match/match.hpp"

namespace grapeshot::muskets {
namespace {

const std::string river = "kind = 'deep_water', points = [[0, 0], [60, 0], [60, 8], [0, 8]]";

TEST(Muskets, M1_ADiePicksTheFirstSide) {
  GameTable game{Field{}.toml()};
  game.dice.script("first_side", {4});
  game.begin();
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
}

TEST(Muskets, M1_OneFigureActsAtATimeAgainAndAgainUntilThePass) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  const auto birch = field.add(red, "Birch", 10, 14);
  MusketsTable game{field.toml()};

  game.calmly({.verb = verbs::move, .figures = {ash, birch}, .to = at(14, 10)});
  game.calmly(move(ash, 20, 10));
  EXPECT_EQ(game.at(ash), at(20, 10));
  EXPECT_EQ(game.at(birch), at(10, 14));
  EXPECT_EQ(game.turn(), red);

  game.order(pass());
  EXPECT_EQ(game.turn(), blue);
  EXPECT_TRUE(has(game.refusal(move(ash, 22, 10)), "Ash is not on your side"));
}

TEST(Muskets, M2_AMoveThatThrowsADoubleIsMadeAndFlipsTheTurn) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  MusketsTable game{field.toml()};
  EXPECT_DOUBLE_EQ(game.chance(move(ash, 14, 10), "Losing the turn"), 1.0 / 6);

  game.dice.script("turn", {3, 3});
  game.order(move(ash, 14, 10));

  EXPECT_EQ(game.at(ash), at(14, 10));
  EXPECT_EQ(game.turn(), blue);
  EXPECT_SAID(game, "M2 A double! The turn flips to Blue.");
}

TEST(Muskets, M2_ADoubleStillDrawsReactionsUntilOneThrowsAnotherAndTheTurnFlipsOnce) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  const auto near = field.add(blue, "Near", 20, 10);
  field.add(blue, "Middle", 21, 12);
  field.add(blue, "Far", 22, 14);
  MusketsTable game{field.toml()};

  game.dice.script("to_hit", {1, 1, 1, 2, 2, 2});
  game.order(attack(ash, near));

  EXPECT_SAID(game, "Middle reacts");
  EXPECT_NOT_SAID(game, "Far reacts");
  EXPECT_EQ(game.turn(), blue);
  EXPECT_EQ(game.times_said("The turn flips"), 1);
}

TEST(Muskets, M2_AReactionsDoubleFlipsTheTurn) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  field.add(blue, "Watcher", 22, 10);
  MusketsTable game{field.toml()};
  game.dice.script("to_hit", {2, 2});
  game.calmly(move(ash, 11, 10));
  EXPECT_EQ(game.turn(), blue);
}

TEST(Muskets, M3_FootMoveShortBoatsMediumAndHorsesLong) {
  Field field;
  field.add_feature(river);
  const auto oar = field.add_boat(red, 5, 4, 6);
  const auto foot = field.add(red, "Foot", 5, 12);
  const auto rider = field.add(red, "Rider", 5, 16, "mounted = true");
  MusketsTable game{field.toml()};
  const Point seat = game.at(oar);

  game.calmly(move(foot, 40, 12));
  game.calmly(move(rider, 40, 16));
  game.calmly(row(40, 4));

  EXPECT_EQ(game.at(foot), at(11, 12));
  EXPECT_EQ(game.at(rider), at(23, 16));
  EXPECT_EQ(game.scene().vessels.at(0).pose.at, at(17, 4));
  EXPECT_EQ(game.at(oar), seat + at(12, 0));
}

TEST(Muskets, M3_ABoatCarriesSix) {
  Field field;
  field.add_feature(river);
  Field overloaded = field;
  field.add_boat(red, 5, 6.8, 6);
  const auto late = field.add(red, "Late", 5, 9);
  overloaded.add_boat(red, 5, 4, 7);
  EXPECT_TRUE(has(MusketsTable{field.toml()}.refusal(board(late)), "no room in boat 1"));
  EXPECT_TRUE(has(scenario_problem(overloaded.toml()), "a boat carries 6 at most"));
}

TEST(Muskets, M3_EachEnemyReactsOnceToABoatAndThoseAboardCanAttack) {
  Field field;
  field.add_feature(river);
  const auto oar = field.add_boat(red, 5, 4, 3);
  const auto archer = field.add(blue, "Archer", 10, 12, "weapon = 'bow'");
  MusketsTable game{field.toml()};

  game.script_misses(1);
  game.calmly(row(10, 4));
  EXPECT_EQ(game.times_said("reacts"), 1);

  game.script_hit(1);
  game.order(attack(oar, archer));
  EXPECT_FALSE(game.on_table(archer));
}

TEST(Muskets, M21_AReactionAtABoatIsLostIfItsFigureIsDead) {
  Field field;
  field.add_feature(river);
  field.add_boat(red, 5, 4, 3);
  field.add(blue, "Near", 18, 9);
  field.add(blue, "Far", 20, 10);
  MusketsTable game{field.toml()};
  EXPECT_EQ(game.preview(row(10, 4)).threats.size(), 2U);

  game.script_hit(1);
  game.calmly(row(10, 4));

  EXPECT_SAID(game, "is killed");
  EXPECT_NOT_SAID(game, "Far reacts");
}

TEST(Muskets, M19_LandingAndBoardingAreMovesAtABank) {
  Field field;
  field.add_feature(river);
  const auto oar = field.add_boat(red, 10, 3, 1);
  const auto rider = field.add(red, "Rider", 14, 10, "mounted = true");
  MusketsTable game{field.toml()};
  EXPECT_TRUE(has(game.refusal(move(oar, 10, 11)), "cannot land until the boat is at a bank"));

  game.calmly(row(10, 12));
  game.calmly(move(oar, 10, 11));
  EXPECT_EQ(game.at(oar), at(10, 11));
  EXPECT_FALSE(game.figure(oar).aboard);
  EXPECT_TRUE(has(game.refusal(row(20, 4)), "nobody fit to row"));
  EXPECT_TRUE(has(game.refusal(board(rider)), "a horse cannot go in a boat"));

  game.calmly(board(oar));
  game.save_and_reload();
  EXPECT_EQ(game.figure(oar).aboard, VesselId{0});
  EXPECT_TRUE(game.allows(row(20, 4)));
}

TEST(Muskets, M19_AnEmptyBoatIsTakenByBoardingItButNotOneWithAnEnemyInIt) {
  for (const int crew : {0, 1}) {
    Field field;
    field.add_feature(river);
    field.add_boat(blue, 10, 6.8, crew);
    field.add_text("[[objectives]]\nkind = 'take_vessel'\nvessel = 'boat 1'\npoints = 5");
    const auto thief = field.add(red, "Thief", 10, 12);
    MusketsTable game{field.toml()};
    if (crew == 0) game.calmly(board(thief));
    EXPECT_EQ(game.scene().scores[0].points, crew == 0 ? 5 : 0);
    EXPECT_TRUE(has(game.refusal(board(thief)), crew == 0 ? "in a boat already" : "The enemy is in boat 1"));
  }
}

TEST(Muskets, M19_ABoatAndAWaderNeverShareAPlace) {
  Field field;
  field.add_feature("kind = 'shallows', points = [[0, 0], [60, 0], [60, 8], [0, 8]]");
  field.add_boat(red, 5, 4, 1);
  const auto wader = field.add(red, "Wader", 12, 4);
  MusketsTable game{field.toml()};
  game.calmly(row(12, 4));
  const Point boat = game.scene().vessels.at(0).pose.at;
  EXPECT_GT(distance(boat, game.at(wader)), 1.5_in);
  game.calmly({.verb = verbs::move, .figures = {wader}, .to = boat});
  EXPECT_GT(distance(boat, game.at(wader)), 1_in);
}

TEST(Muskets, M10_FastLastsUntilAShorterMoveOrTheSidesNextTurn) {
  Field field;
  field.add_feature(river);
  const auto oar = field.add_boat(red, 5, 4, 1);
  const auto rider = field.add(red, "Rider", 5, 16, "mounted = true");
  MusketsTable game{field.toml()};

  game.calmly(move(rider, 11.5, 16));
  EXPECT_TRUE(game.has_badge(rider, badges::fast));
  game.calmly(move(rider, 17.5, 16));
  EXPECT_FALSE(game.has_badge(rider, badges::fast));

  game.calmly(row(15, 4));
  game.order(pass());
  EXPECT_TRUE(game.has_badge(oar, badges::fast));
  game.order(pass());
  EXPECT_FALSE(game.has_badge(oar, badges::fast));
}

TEST(Muskets, M16_ASideIsBeatenByLosingTwoThirds) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  const auto first = field.add(blue, "Pike", 20, 10, "weapon = 'knife', count = 3");
  MusketsTable game{field.toml_without_reserves()};
  game.script_hit(1);
  game.order(attack(ash, first));
  EXPECT_FALSE(game.outcome());

  game.script_hit(2);
  game.order(attack(ash, FigureId{first.index() + 1}));

  EXPECT_SAID(game, "M16 With 2 of 3 lost");
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
}

TEST(Muskets, M16_ASideIsBeatenWithNobodyWhoCanAct) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  const auto last = field.add(blue, "Last", 20, 10, "weapon = 'knife'");
  MusketsTable game{field.toml_without_reserves(), {"period=ww2"}};
  game.script_hit(3);
  game.order(attack(ash, last));
  game.script_hit(5);
  game.order(attack(ash, last));
  EXPECT_SAID(game, "nobody left who can act");
  EXPECT_EQ(game.outcome().value().winners, SideIds{red});
}

const std::string hill_to_hold =
    "[[areas]]\nname = 'the hill'\npoints = [[18, 8], [22, 8], [22, 12], [18, 12]]\n"
    "[[objectives]]\nkind = 'hold'\narea = 'the hill'\npoints = 2\neach_round = true";

TEST(Muskets, M16_ARoundIsATurnEachAndObjectivesDecideAtTheLimit) {
  Field field;
  field.add(blue, "Holder", 20, 10);
  field.add_text(hill_to_hold);
  MusketsTable game{field.toml(), {"rounds=2"}};
  game.order(pass());
  EXPECT_EQ(game.scene().round, 1);
  game.order(pass());
  EXPECT_EQ(game.scene().round, 2);
  game.order(pass());
  game.order(pass());
  EXPECT_EQ(game.outcome().value().winners, SideIds{blue});
  EXPECT_EQ(game.outcome().value().scores[1].points, 4);
}

TEST(Muskets, M17_ATurnWithoutADoubleStillEnds) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  MusketsTable game{field.toml()};
  for (int i = 0; i < 39; ++i) game.calmly(move(ash, 11 + (i % 2), 10));
  EXPECT_EQ(game.turn(), red);
  EXPECT_DOUBLE_EQ(game.chance(move(ash, 10, 10), "Losing the turn"), 1);
  game.calmly(move(ash, 10, 10));
  EXPECT_EQ(game.turn(), blue);
}

TEST(Muskets, M18_TouchingAnEnemyHoldsNobodyAndAMoveToNowhereIsAnAction) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10, "at = [10, 10]");
  field.add(blue, "Grappler", 11, 10, "weapon = 'knife', at = [11, 10]");
  MusketsTable game{field.toml()};
  game.script_misses(2);

  game.calmly(move(ash, 10, 10));
  EXPECT_SAID(game, "Grappler reacts");
  game.calmly(move(ash, 6, 10));
  EXPECT_EQ(game.at(ash), at(6, 10));
}

TEST(Muskets, M22_TheWoundedHoldGroundButTheSuppressedDoNot) {
  for (const int result : {3, 5}) {
    Field field;
    const auto ash = field.add(red, "Ash", 10, 10);
    const auto holder = field.add(blue, "Holder", 20, 10, "weapon = 'knife'");
    field.add_text(hill_to_hold);
    MusketsTable game{field.toml(), {"period=ww2"}};
    game.script_hit(result);
    game.order(attack(ash, holder));
    game.order(pass());
    game.order(pass());
    EXPECT_EQ(game.scene().scores[1].points, result == 3 ? 2 : 0);
  }
}

TEST(Muskets, M22_AThingIsPickedUpDroppedByTheWoundedAndCarriedOff) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 5);
  const auto birch = field.add(red, "Birch", 12, 2);
  const auto guard = field.add(blue, "Guard", 24, 5, "weapon = 'pistol'");
  field.add_text(
      "[[things]]\nname = 'the colours'\nat = [15, 5]\n"
      "[[objectives]]\nkind = 'carry'\nthing = 'the colours'\nedge = 'north'\npoints = 7\nends_game = true");
  MusketsTable game{field.toml()};

  game.script_hit(3);
  game.calmly(move(ash, 14, 5));
  EXPECT_SAID(game, "Ash picks up the colours");
  EXPECT_SAID(game, "Ash drops the colours");

  game.script_hit(1);
  game.order(attack(ash, guard));
  game.calmly(move(birch, 14, 3.8));
  game.calmly(move(birch, 14, 1));
  EXPECT_EQ(game.outcome().value().scores[0].points, 7);
}

TEST(Muskets, M23_TalkAndFreeRollsAreLoggedAndChangeNothing) {
  Match match{load_shipped_scenario("the-ford").value(), {Player::person, Player::person}, 1};
  const std::string before = print_json(match.game().snapshot());
  ASSERT_TRUE(match.say({red, "Is that a hedge?"}) && match.roll_freely({blue}));
  EXPECT_EQ(match.journal().events.back().clause, "M23");
  EXPECT_EQ(print_json(match.game().snapshot()), before);
}

TEST(Muskets, T11_ASideThatCanOnlyPassIsNotAsked) {
  Field field;
  const auto ash = field.add(red, "Ash", 10, 10);
  const auto last = field.add(blue, "Last", 20, 10, "weapon = 'knife'");
  MusketsTable game{field.toml_without_reserves()};
  game.script_hit(3);
  game.order(attack(ash, last));
  game.order(pass());
  EXPECT_EQ(game.turn(), red);
  EXPECT_EQ(game.scene().round, 2);
}

TEST(MusketsScenario, MistakesAreNamedWithTheirField) {
  const auto problem_with = [](const std::string& text) {
    Field field;
    field.add_text(text);
    return scenario_problem(field.toml());
  };
  const std::string squad = "[[squads]]\nname = 'A'\nside = 'Red'\n";
  EXPECT_TRUE(
      has(problem_with(squad + "figures = [{name = 'A'}]"), R"(squads[0]: a squad needs either "at" or "boat")"));
  EXPECT_TRUE(has(problem_with(squad + "at = [5, 5]\nfigures = []"), "needs at least one figure"));
  EXPECT_TRUE(has(problem_with(squad + "at = [5, 5]\nfigures = [{name = 'A', weapon = 'muskit'}]"), "\"musket\""));
  EXPECT_TRUE(has(problem_with(squad + "at = [500, 5]\nfigures = [{name = 'A'}]"), "no room"));
  EXPECT_TRUE(has(problem_with(squad + "boat = 'ark'\nfigures = [{name = 'A'}]"), "squads[0].boat"));
  EXPECT_TRUE(has(problem_with("[[boats]]\nname = 'ark'\nside = 'Red'\nat = [9, 9]"), "boats[0].at: a boat here"));
  EXPECT_TRUE(has(scenario_problem(Field{}.toml_without_reserves()), "no squad has side"));
  EXPECT_TRUE(has(scenario_problem(Field{}.toml(), {"distances.long_range=3"}), "distances.long_range"));
}

}  // namespace
}  // namespace grapeshot::muskets
