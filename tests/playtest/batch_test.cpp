#include "playtest/batch.hpp"

#include <gtest/gtest.h>

#include <set>

#include "catalog/catalog.hpp"
#include "playtest/play_out.hpp"
#include "playtest/report.hpp"

namespace grapeshot {
namespace {

Batch brawls(std::int64_t games) {
  const ScenarioPtr scenario = load_shipped_scenario("tavern-brawl").value();
  return {.scenario = scenario,
          .bots = {Player::regular, Player::random},
          .seed = 5,
          .games = games,
          .most_orders = order_cap(*scenario)};
}

GameRecord ended(std::int64_t index, SideIds winners, int first_points, int second_points) {
  return {.index = index,
          .bots = {Player::regular, Player::random},
          .outcome =
              Outcome{.winners = std::move(winners), .scores = {{.points = first_points}, {.points = second_points}}},
          .orders = 10,
          .digest = Digest{}.add(index),
          .citations = {{Clause{"A10"}, 2}}};
}

TEST(Totals, CountsWinsDrawsAndGamesCutShort) {
  Totals totals{2};
  totals.add(ended(0, {SideId{1}}, 2, 7));
  totals.add({.index = 3, .bots = {Player::random, Player::regular}, .orders = 4});
  totals.add(ended(1, {}, 3, 3));
  totals.add({.index = 2, .bots = {Player::random, Player::regular}, .refused = true, .orders = 1});

  EXPECT_EQ(totals.games, 4);
  EXPECT_EQ(totals.draws, 1);
  EXPECT_EQ(totals.unfinished, 2);
  EXPECT_EQ(totals.first_unfinished, 2);
  EXPECT_EQ(totals.refused_orders, 1);
  EXPECT_EQ(totals.orders, 25);
  EXPECT_EQ(totals.clauses.at("A10"), 4);
  EXPECT_EQ(to_json(totals.bots.at(Player::random)), R"({"seats":4,"wins":1})");
  EXPECT_EQ(to_json(totals.bots.at(Player::regular)), R"({"seats":4,"wins":0})");

  const auto sides = side_reports({.sides = {{.name = "Red"}, {.name = "Blue"}}}, totals);
  EXPECT_EQ(sides[0].wins, 0);
  EXPECT_EQ(sides[0].mean_score, 2.5);
  EXPECT_EQ(sides[1].name, "Blue");
  EXPECT_EQ(sides[1].mean_score, 5);
  EXPECT_NEAR(sides[1].low, 0.0456, 0.00005);  // 1 of 4.
  EXPECT_NEAR(sides[1].high, 0.6994, 0.00005);
}

TEST(Totals, ItsDigestKnowsWhichGameWasWhich) {
  GameRecord first = ended(0, {}, 0, 0);
  GameRecord second = ended(1, {}, 0, 0);
  const auto digest_after = [](const GameRecord& one, const GameRecord& other) {
    Totals totals{2};
    totals.add(one);
    totals.add(other);
    return digest_of(totals).stored();
  };
  const std::string digest = digest_after(first, second);
  EXPECT_EQ(digest_after(second, first), digest);
  std::swap(first.digest, second.digest);
  EXPECT_NE(digest_after(first, second), digest);
}

TEST(Batch, GivesTheSameTotalsOnAnyNumberOfThreads) {
  Batch batch = brawls(12);
  batch.rotate = true;
  const Totals alone = play_batch(batch, 1);
  EXPECT_EQ(alone.sides[0].wins + alone.sides[1].wins + alone.draws, 12);
  for (const int threads : {2, 5, 40}) EXPECT_TRUE(play_batch(batch, threads) == alone) << threads;
}

TEST(Batch, AGameIsTheMatchOfItsSeedHoweverLongTheBatch) {
  const Batch batch = brawls(1000);
  Match match{batch.scenario, batch.bots, brawls(4).seed_of(3)};
  ASSERT_TRUE(play_out(match, batch.most_orders));
  EXPECT_EQ(play_game(batch, 3).digest.stored(), match.journal().digest.stored());
}

TEST(Batch, NeighbouringSeedsShareNoGames) {
  std::set<std::uint64_t> seeds;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    for (int index = 0; index < 200; ++index) seeds.insert(Batch{.seed = seed}.seed_of(index));
  }
  EXPECT_EQ(seeds.size(), 50U * 200);
  EXPECT_LT(*seeds.rbegin(), 1ULL << 53U);
}

TEST(Batch, RotationMovesEachBotOnOneSeat) {
  Batch batch{.bots = {Player::regular, Player::random, Player::random}};
  EXPECT_EQ(batch.bots_of(1), batch.bots);
  batch.rotate = true;
  EXPECT_EQ(batch.bots_of(0), batch.bots);
  EXPECT_EQ(batch.bots_of(1), (std::vector{Player::random, Player::regular, Player::random}));
  EXPECT_EQ(batch.bots_of(5), (std::vector{Player::random, Player::random, Player::regular}));
}

TEST(Batch, ARotatedGameIsPlayedByTheMovedBots) {
  Batch rotated = brawls(2);
  rotated.rotate = true;
  Batch swapped = brawls(2);
  swapped.bots = {Player::random, Player::regular};
  EXPECT_EQ(play_game(rotated, 1).bots, swapped.bots);
  EXPECT_EQ(play_game(rotated, 1).digest.stored(), play_game(swapped, 1).digest.stored());
}

TEST(Batch, ARunawayGameIsCutAndCountedUnfinished) {
  Batch batch = brawls(3);
  batch.most_orders = 2;
  const Totals totals = play_batch(batch, 2);
  EXPECT_EQ(totals.unfinished, 3);
  EXPECT_EQ(totals.orders, 6);
  EXPECT_EQ(totals.draws + totals.refused_orders, 0);
  EXPECT_EQ(side_reports(batch.scenario->board(), totals)[0].mean_score, 0);
}

TEST(Batch, ReportsProgressAfterEachGame) {
  std::vector<std::int64_t> counts;
  play_batch(brawls(4), 3, [&](const Totals& totals) { counts.push_back(totals.games); });
  EXPECT_EQ(counts, (std::vector<std::int64_t>{1, 2, 3, 4}));
}

TEST(Batch, AFaultOnAnyThreadReachesTheCaller) {
  const auto fail = [](const Totals& /*totals*/) { throw std::runtime_error{"fault"}; };
  EXPECT_THROW(play_batch(brawls(1'000'000), 2, fail), std::runtime_error);
}

}  // namespace
}  // namespace grapeshot
