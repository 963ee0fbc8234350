// T23

#include "rules/scenario.hpp"
#include "scenario/any_game.hpp"

namespace grapeshot::any_game {
namespace {

TEST_P(AnyGame, T23_TeamMatesWinTogetherOnTheSumOfTheirPoints) {
  begin(in_teams(R"(events = [{ name = "pay", when = { round = 1 }, then = [
    { score = 3, side = "Red" }, { score = 3, side = "Green" }, { score = 5, side = "Blue" }] }])"));
  const Outcome outcome = wait_for_the_end();
  EXPECT_EQ(outcome.winners, (SideIds{red, green}));
  EXPECT_THAT(outcome.reason, testing::HasSubstr("Victory to West, with 6 points"));
}

TEST_P(AnyGame, T23_TeamMatesCannotAttackEachOther) {
  Script script = in_teams();
  script.forces[1].at = at(11, 20);
  begin(script);
  const Verb attack = game().scenario().board().attack_verb.value();
  const Offer offer = wait_for_offer(red, attack);
  EXPECT_THAT(offer.targets, testing::Contains(figures_of(blue).front()));
  for (const FigureId mate : figures_of(green)) {
    for (const Offer& any : game().game().prompt(red)->offers) {
      if (any.verb == attack || any.verb == verbs::charge) {
        EXPECT_THAT(any.targets, testing::Not(testing::Contains(mate)));
      }
    }
    EXPECT_NE(game().refusal({.side = red, .verb = attack, .figures = {offer.figures.front()}, .target = mate}), "");
  }
}

TEST_P(AnyGame, T23_TeamMatesHoldAnAreaTogether) {
  Script script = in_teams(R"(objectives = [{ kind = "hold", area = "the middle", side = "Red", points = 7 }])");
  script.forces[0].at = at(30, 4);
  script.forces[1].at = at(30, 35);
  begin(script);
  EXPECT_EQ(points_of(red), 0) << "two against two";
  put(green, at(27, 4));
  EXPECT_EQ(points_of(red), 7);
}

TEST_P(AnyGame, T23_ATeamIsBeatenOnlyWhenAllItsSidesAre) {
  begin(in_teams());
  remove_all(red);
  wait_for_round(2);
  EXPECT_FALSE(game().outcome());
  remove_all(green);
  // Treasure Island's units come back (I21).
  EXPECT_EQ(wait_for_the_end().winners, is("treasure") ? SideIds{} : (SideIds{blue, gold}));
}

TEST_P(AnyGame, T23_ASideThatLeavesTheTurnToItsTeamIsLogged) {
  begin(in_teams());
  wait_for_round(2);
  // Only there do team-mates share a turn.
  EXPECT_EQ(game().said("the rest of the team may still act"), is("muskets"));
}

TEST_P(AnyGame, T23_ThereMustBeSomebodyToFight) {
  EXPECT_THAT(
      scenario_problem(text_of({.sides = R"({ name = "Red", team = "All" }, { name = "Blue", team = "All" })"})),
      testing::AnyOf(testing::HasSubstr("nobody to fight"), testing::HasSubstr("two")));
}

}  // namespace

}  // namespace grapeshot::any_game
