// T29

#include "base/codec.hpp"
#include "rules/scenario.hpp"
#include "scenario/any_game.hpp"
#include "support/real_table.hpp"

namespace grapeshot::any_game {
namespace {

using testing::HasSubstr;

Script with_stunt(const std::string& keys, const std::string& more = "") {
  return {.keys = R"(stunts = [{ name = "Ring the bell", area = "the west", )" + keys + " }]\n" + more};
}

const Order ring{.side = red, .verb = verbs::stunt, .choice = "Ring the bell"};

TEST_P(AnyGame, T29_AStuntHasItsChanceAndItsEffectsFollowTheDie) {
  begin(with_stunt("needs = 3, then = [{ score = 5 }], otherwise = [{ score = -1 }]"));
  EXPECT_EQ(wait_for_offer(red, verbs::stunt).choice, "Ring the bell");
  EXPECT_DOUBLE_EQ(game().chance(ring, "It works"), 4.0 / 6);
  game().dice.script("stunt", {2, 3});
  game().order(ring);
  EXPECT_EQ(points_of(red), -1);
  wait_for_offer(red, verbs::stunt);
  game().order(ring);
  EXPECT_EQ(points_of(red), 4);
  EXPECT_SAID(game(), "Ring the bell. Needs 3, rolled 3: it works.");
}

TEST_P(AnyGame, T29_AForceTriesItOnceATurn) {
  begin(with_stunt("then = [{ score = 1 }]"));
  wait_for_offer(red, verbs::stunt);
  game().order(ring);
  EXPECT_NE(game().refusal(ring), "");
}

TEST_P(AnyGame, T29_OneThatIsDoneOnceIsNeverOfferedAgain) {
  begin(with_stunt("once = true"));
  wait_for_offer(red, verbs::stunt);
  game().order(ring);
  game().save_and_reload();
  wait_for_round(2);
  wait_for_offer(red, verbs::move);
  EXPECT_THAT(game().refusal(ring), HasSubstr("done already"));
  EXPECT_TRUE(game().scene().stunts.empty());
}

TEST_P(AnyGame, T29_ItIsForItsOwnSideAndAFigureInItsAreaThatIsNotInContact) {
  begin(with_stunt(R"(side = "Red")"));
  put(blue, at(6, 35));
  wait_for_offer(blue, verbs::move);
  EXPECT_THAT(game().refusal({.side = blue, .verb = verbs::stunt, .choice = ring.choice}), HasSubstr("Only Red may"));
  put(blue, at(54, 35));
  put(red, at(20, 20));
  wait_for_offer(red, verbs::move);
  EXPECT_THAT(game().refusal(ring), HasSubstr("takes a figure of yours in the west"));
  const FigureId first = figures_of(red).front();
  game().overrule(moving(first, at(10, 20)));
  Order by_first = ring;
  by_first.figures = {first};
  ASSERT_EQ(game().refusal(by_first), "");
  // Its referee sets no model down in contact.
  if (is("treasure")) return;
  game().overrule(moving(figures_of(blue).back(), game().at(first) + at(1, 0)));
  ASSERT_EQ(distance(game().at(first), game().at(figures_of(blue).back())), 1_in);
  EXPECT_NE(game().refusal(by_first), "");
}

TEST_P(AnyGame, T29_AMoveGoesOverAnyGround) {
  Script script = with_stunt("then = [{ move = 10 }]");
  script.features = R"({ kind = "rock", points = [[8, 0], [12, 0], [12, 40], [8, 40]] })";
  begin(script);
  wait_for_offer(red, verbs::stunt);
  game().order(ring);
  const FigureId leaper = game().prompt().offers.front().figures.at(0);
  game().order({.side = red, .verb = verbs::move, .figures = {leaper}, .to = at(40, 20)});
  EXPECT_TRUE(game().at(leaper).x > 15_in && game().at(leaper).x <= 16.7_in) << game().at(leaper);
}

TEST_P(AnyGame, T29_ABonusImprovesTheNextAttackAndIsSpentOnIt) {
  const auto attack_after = [&](const std::string& effects) {
    Script script = with_stunt("then = [" + effects + "]");
    script.rounds = 6;
    begin(script);
    const FigureId hero = wait_for_offer(red, verbs::stunt).figures.front();
    game().order({.side = red, .verb = verbs::stunt, .choice = ring.choice, .figures = {hero}});
    wait_for_round(2);
    wait_for_offer(red, verbs::move);
    put(blue, game().at(hero) + at(8.5, 0));
    const Offer offer = wait_for_offer(red, game().scenario().board().attack_verb.value());
    return Order{.side = red,
                 .verb = offer.verb,
                 .choice = offer.choice,
                 .figures = is("treasure") ? offer.figures : FigureIds{hero},
                 .target = offer.targets.front()};
  };
  const Order plain = attack_after("");
  const std::string usual = to_json(game().preview(plain).chances);
  const Order helped = attack_after("{ bonus = 2 }");
  const FigureId hero = helped.figures.front();
  EXPECT_NE(to_json(game().preview(helped).chances), usual);
  EXPECT_THAT(to_json(game().figure(hero)), HasSubstr("+2 in its next"));
  game().order(helped);
  wait_until([&] { return !game().on_table(hero) || to_json(game().figure(hero)).find("+2") == std::string::npos; });
  EXPECT_LT(game().game().round(), 4);
}

TEST_P(AnyGame, T29_TheBotTriesAStuntThatLeadsToAScoreThroughAKnownEvent) {
  const auto points_if = [&](const std::string& known) {
    begin({.keys = R"(stunts = [{ name = "Ring the bell", area = "the middle", once = true }]
                      events = [{ name = "help", when = { after = "Ring the bell" }, then = [{ score = 50, side = "Red" }], known = )" +
                   known + " }]",
           .rounds = 10});
    return play_unopposed(red).scores[0].points;
  };
  EXPECT_GE(points_if("true"), 50) << game().log();
  EXPECT_LT(points_if("false"), 50) << "it has read a secret";
}

TEST_P(AnyGame, T29_AtARealTableThePlayersSayWhoTries) {
  set_up(with_stunt("needs = 2, then = [{ score = 5 }]")).begin_at_real_table();
  go_on_until(game(), "Ring the bell");
  const SideId side = game().prompt().side;
  game().dice.script("stunt", {2});
  const std::string who = picks_for(game(), "Ring the bell", "who").front();
  tell(game(), "Ring the bell", {{"who", who}});
  EXPECT_EQ(points_of(side), 5);
}

}  // namespace

}  // namespace grapeshot::any_game
