#include "catalog/catalog.hpp"
#include "games/treasure/isle.hpp"
#include "match/match.hpp"
#include "rules/referee.hpp"

namespace grapeshot::treasure {
namespace {

/// Red is played by the bot and Blue passes, until the log has these words or so many orders have been given.
void play_until(TreasureTable& game, const std::string& words, int most_orders) {
  for (int i = 0; i < most_orders && !game.said(words); ++i) {
    game.order(game.waiting_for().front() == red ? game.regular_order() : finish());
  }
  EXPECT_SAID(game, words);
}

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

TEST(Tactics, ATiredUnitRalliesAndOneInTheWaterGetsOut) {
  Isle isle;
  const FigureId ours = isle.add(red, "corsarios", 10, 20, "fatigue = 2");
  isle.add(blue, "freebooters", 22, 20);
  EXPECT_EQ(TreasureTable{isle}.regular_order().verb, Verb::rally);

  isle.lay("shallows", at(8, -1), at(16, 49));
  TreasureTable game{isle};
  game.dice.otherwise("rally", 10);
  for (int i = 0; i < 2; ++i) game.order(game.regular_order());
  EXPECT_EQ(game.badge(ours, BadgeIcon::wading) * game.fatigue(ours), 0) << game.log();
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
