#include "base/lists.hpp"
#include "catalog/catalog.hpp"
#include "driver/referee.hpp"
#include "games/treasure/isle.hpp"
#include "match/match.hpp"

namespace grapeshot::treasure {
namespace {

/// Red is played by the bot and Blue passes, until the log has these words or so many orders have been given.
void play_until(TreasureTable& game, const std::string& words, int most_orders) {
  for (int i = 0; i < most_orders && !game.said(words); ++i) {
    game.order(game.waiting_for().front() == red ? game.regular_order() : finish());
  }
  EXPECT_SAID(game, words);
}

/// The verbs that the bot gives for Red until Blue is asked. Every attack misses.
std::vector<Verb> reds_turn(TreasureTable& game) {
  game.dice.otherwise("to_hit", 1);
  std::vector<Verb> verbs;
  while (game.waiting_for() == SideIds{red}) {
    verbs.push_back(game.regular_order().verb);
    game.order(game.regular_order());
  }
  std::erase(verbs, verbs::end);
  return verbs;
}

const std::vector<std::string> last_round{"rounds=1"};

TEST(Tactics, ItWadesDigsAndCarriesThePileToTheNearestEdge) {
  Isle isle;
  const FigureId ours = isle.add(red, "marins", 3, 10);
  isle.add(blue, "sea_dogs", 44, 44);
  isle.lay("shallows", at(5, -1), at(11, 49));
  isle.bury(16, 9);
  TreasureTable game{isle};
  game.dice.script("dig", {9});
  game.dice.otherwise("rally", 10);
  play_until(game, "bring off a large pile", 25);
  EXPECT_SAID(game, "wade");
  EXPECT_LT(game.centre(ours).y, 2_in);
}

TEST(Tactics, ItTakesTheLongboatWhenThatIsQuicker) {
  Isle isle;
  isle.add(red, "marins", 20, 22);
  isle.add(blue, "sea_dogs", 44, 44);
  isle.lay("shallows", at(-1, -1), at(49, 49));
  isle.lay("open", at(18, 20), at(22, 23));
  isle.launch(20, 25);
  isle.bury(20, 22);
  TreasureTable game{isle};
  game.dice.script("dig", {5});
  game.dice.otherwise("rally", 10);
  play_until(game, "bring off", 20);
  EXPECT_SAID(game, "row the longboat");
}

TEST(Tactics, ItShootsAtACarrierRatherThanANearerEnemy) {
  Isle isle;
  const FigureId carriers = isle.add(blue, "sea_dogs", 20, 20);
  isle.add(blue, "marins", 27, 14);
  isle.add(red, "corsarios", 27, 20);
  isle.bury(20, 20);
  TreasureTable game{isle, {}, {card(Suit::clubs, 5), card(Suit::clubs, 13), card(Suit::clubs, 2)}};
  game.order(play(blue, "king of clubs"));
  game.dig_up(carriers, 10);
  game.order(finish());
  EXPECT_EQ(game.regular_order().target, carriers);
}

TEST(Tactics, InTheLastRoundAUnitWithNothingInReachDoesNothing) {
  Isle isle;
  isle.add(red, "marins", 10, 10, "reloads = 2");
  isle.add(blue, "sea_dogs", 44, 44);
  isle.bury(24, 24);
  TreasureTable early{isle};
  EXPECT_FALSE(reds_turn(early).empty());
  TreasureTable late{isle, last_round};
  EXPECT_EQ(reds_turn(late), std::vector<Verb>{});
}

TEST(Tactics, InTheLastRoundItMovesReloadsAndPushesOnlyForAnAttack) {
  for (int apart = 8; apart <= 22; apart += 2) {
    for (const char* profile : {"marins", "corsarios"}) {
      Isle isle;
      isle.add(red, profile, 10, 20, "reloads = 1");
      isle.add(blue, "sea_dogs", 10 + apart, 20);
      TreasureTable game{isle, last_round};
      const std::vector<Verb> verbs = reds_turn(game);
      ASSERT_FALSE(verbs.empty()) << profile << " at " << apart;
      EXPECT_TRUE(among(std::array{verbs::shoot, verbs::charge, verbs::fight}, verbs.back())) << game.log();
    }
  }
}

TEST(Tactics, InTheLastRoundItDigsOnlyWhatItCanBringOff) {
  for (const auto& [inland, points] : {std::pair{10.0, 5}, {11.5, 0}}) {
    Isle isle;
    isle.add(red, "marins", 20, inland);
    isle.add(blue, "sea_dogs", 44, 44);
    isle.bury(20, inland);
    TreasureTable game{isle, last_round};
    game.dice.otherwise("dig", 5);
    EXPECT_EQ(reds_turn(game).empty(), points == 0) << game.log();
    EXPECT_EQ(game.points(red), points);
  }
}

TEST(Tactics, InTheLastRoundACarrierThatCannotGetHomeFightsInstead) {
  Isle isle;
  const FigureId ours = isle.add(red, "marins", 24, 16);
  isle.add(blue, "sea_dogs", 24, 30);
  isle.bury(24, 16);
  TreasureTable game{isle, last_round};
  game.dig_up(ours, 9);
  reds_turn(game);
  EXPECT_SAID(game, "marins shoot at");
}

TEST(Tactics, InTheLastRoundACarrierBreaksAwayOnlyToGetHome) {
  for (const auto& [inland, verb] : {std::pair{6.0, verbs::move}, {11.0, verbs::fight}}) {
    Isle isle;
    const FigureId ours = isle.add(red, "marins", 24, inland, "", 1);
    const FigureId theirs = isle.add(blue, "sea_dogs", 24, inland + 2, "reloads = 2");
    isle.bury(24, inland);
    TreasureTable game{isle, {"rounds=1", "actions.trained.clubs=4"}};
    game.dice.otherwise("to_hit", 1);
    game.dig_up(ours, 9);
    game.order(at_enemy(verbs::charge, ours, theirs));
    EXPECT_EQ(game.regular_order().verb, verb) << inland;
  }
}

TEST(Tactics, InTheLastRoundACarrierThatHasHadItsCardIsJustAnotherTarget) {
  Isle isle;
  const FigureId carriers = isle.add(blue, "sea_dogs", 20, 20);
  const FigureId nearer = isle.add(blue, "marins", 27, 14);
  isle.add(red, "corsarios", 27, 20);
  isle.bury(20, 20);
  TreasureTable game{isle, last_round, {card(Suit::clubs, 5), card(Suit::clubs, 13), card(Suit::clubs, 2)}};
  game.order(play(blue, "king of clubs"));
  game.dig_up(carriers, 10);
  game.order(finish());
  EXPECT_EQ(game.regular_order().target, nearer);
}

TEST(Tactics, ItDoesNotJostleForAMarkerThatAnotherUnitStandsOn) {
  Isle isle;
  const FigureId first = isle.add(red, "corsarios", 20, 20, "reloads = 1");
  const FigureId second = isle.add(red, "marins", 20, 25);
  isle.add(blue, "sea_dogs", 44, 44);
  isle.bury(20, 20);
  TreasureTable game{isle, {}, {card(Suit::clubs, 13), card(Suit::clubs, 12), card(Suit::spades, 1)}};
  game.order(play(red, "king of clubs"));
  game.order(finish());
  game.order(act(verbs::reload, first));
  game.order(finish());
  ASSERT_EQ(game.regular_order().verb, verbs::move);
  while (game.scene().round == 1) {
    const Order order = game.regular_order();
    const Point before = game.centre(second);
    game.order(order);
    EXPECT_TRUE(order.verb != verbs::move || distance(before, game.centre(second)) >= 1_in) << game.log();
  }
}

TEST(Tactics, ItPushesForAPileInTheWaterOnACardOfOneAction) {
  Isle isle;
  const FigureId ours = isle.add(red, "marins", 20, 12);
  isle.add(red, "corsarios", 4, 44);
  isle.add(blue, "sea_dogs", 44, 44);
  isle.lay("shallows", at(16, 8), at(24, 16));
  isle.bury(20, 12);
  TreasureTable game{isle, {}, {card(Suit::spades, 13), card(Suit::spades, 12), card(Suit::clubs, 1)}};
  game.order(play(red, "king of spades"));
  game.dig_up(ours, 9);
  game.order(act(verbs::drop, ours));
  game.dice.script("card", {card(Suit::spades, 13), card(Suit::spades, 12), card(Suit::clubs, 1)});
  while (game.scene().round == 1) game.order(finish());
  game.order(play(red, "king of spades"));
  for (int i = 0; i < 2; ++i) game.order(game.regular_order());
  EXPECT_EQ(game.badge(ours, badges::treasure), 1) << game.log();
}

TEST(Tactics, ATiredUnitRalliesAndOneInTheWaterGetsOut) {
  Isle isle;
  const FigureId ours = isle.add(red, "corsarios", 10, 20, "fatigue = 2");
  isle.add(blue, "freebooters", 22, 20);
  EXPECT_EQ(TreasureTable{isle}.regular_order().verb, verbs::rally);

  isle.lay("shallows", at(8, -1), at(16, 49));
  TreasureTable game{isle};
  game.dice.otherwise("rally", 10);
  for (int i = 0; i < 2; ++i) game.order(game.regular_order());
  EXPECT_EQ(game.badge(ours, badges::wading) * game.fatigue(ours), 0) << game.log();
}

TEST(Tactics, AgainstASeatThatPassesItScoresTreasureOnNineMapsInTen) {
  constexpr int maps = 100;
  const std::vector<std::string> settings{"players=2"};
  const ScenarioPtr uncharted = load_shipped_scenario("uncharted-isles", settings).value();
  int scored = 0;
  for (int seed = 0; seed < maps; ++seed) {
    const SideId bot{seed % 2};
    Match match{uncharted, std::vector(2, Player::regular), static_cast<std::uint64_t>(seed), History::dropped};
    while (!match.game().outcome()) {
      const SideId side = match.game().waiting_for().front();
      const Order order =
          side == bot ? match.game().as_seen_by(bot)->regular_order(bot) : passing_order(match.game(), side);
      ASSERT_TRUE(match.give(order));
    }
    scored += match.game().scene().scores[bot.index()].lines.at(0).points > 0 ? 1 : 0;
  }
  RecordProperty("scored", scored);
  EXPECT_GE(scored, 90);
}

}  // namespace
}  // namespace grapeshot::treasure
