#include "playtest/batch.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <set>

#include "playtest/lab.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot {
namespace {

Batch brawls(std::int64_t games) {
  return lab::brawl({.bots = {Player::regular, Player::random}, .games = games}).batches[0];
}

TEST(Batch, GivesTheSameTotalsOnAnyNumberOfThreads) {
  Batch batch = brawls(12);
  batch.rotate = true;
  const Totals alone = play_batch(batch, 1);
  EXPECT_EQ(alone.sides[0].wins + alone.sides[1].wins + alone.draws, 12);
  for (const int threads : {2, 5, 40}) EXPECT_EQ(to_json(play_batch(batch, threads)), to_json(alone)) << threads;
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
}

TEST(Batch, TellsOfItsGamesInOrderOfIndex) {
  std::vector<std::int64_t> indices;
  const std::array batches{brawls(1000)};
  play_batches(batches, {3, 11}, 5, {.played = [&](auto games) { indices.push_back(games[0].index); }});
  EXPECT_EQ(indices, (std::vector<std::int64_t>{3, 4, 5, 6, 7, 8, 9, 10}));
}

TEST(Batch, OnceCancelledIsExactlyAShorterBatch) {
  std::atomic<int> played = 0;
  const Totals totals =
      play_batch(brawls(1'000'000), 3, {.played = [&](auto) { ++played; }, .cancelled = [&] { return played >= 5; }});
  ASSERT_EQ(totals.games, played);
  ASSERT_GE(totals.games, 5);
  ASSERT_LT(totals.games, 1000);
  EXPECT_EQ(to_json(totals), to_json(play_batch(brawls(totals.games), 1)));
}

TEST(Batch, IsCancelledInTheMiddleOfAGame) {
  int asked = 0;
  EXPECT_EQ(play_batch(brawls(5), 1, {.cancelled = [&] { return ++asked > 2; }}).games, 0);
  EXPECT_EQ(asked, 3);
}

TEST(Batch, AFaultOnAnyThreadReachesTheCaller) {
  const auto fail = [](auto) { throw std::runtime_error{"fault"}; };
  EXPECT_THROW(play_batch(brawls(1'000'000), 2, {.played = fail}), std::runtime_error);
}

}  // namespace
}  // namespace grapeshot
