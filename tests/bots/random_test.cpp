#include <gmock/gmock.h>

#include <map>
#include <set>

#include "bots/bots.hpp"
#include "match/toy.hpp"
#include "support/words.hpp"

namespace grapeshot {
namespace {

using testing::ElementsAre;

constexpr Length width = 30_in;
constexpr Length depth = 20_in;

std::vector<Order> random_orders() {
  const toy::ToyGame game;
  SeededDice dice{1};
  std::vector<Order> orders(5000);
  for (Order& order : orders) order = random_order(game, toy::red, dice, {.width = width, .depth = depth});
  return orders;
}

TEST(RandomBot, IsUniformOverVerbsAndThenOverTheirChoices) {
  std::map<Verb, int> verbs;
  std::map<std::pair<std::string, FigureId>, int> shots;
  for (const Order& order : random_orders()) {
    ++verbs[order.verb];
    if (order.verb == verbs::shoot) ++shots[{order.choice, order.target.value()}];
  }
  EXPECT_EQ(verbs.size(), 5);
  for (const auto& [verb, count] : verbs) EXPECT_NEAR(count, 1000, 100) << name_of(verb);
  EXPECT_EQ(shots.size(), 4);
  for (const auto& [shot, count] : shots) EXPECT_NEAR(count, 250, 60) << shot.first;
}

TEST(RandomBot, AimsAllOverTheTableAndNeverOffIt) {
  std::set<std::pair<std::int64_t, std::int64_t>> squares;
  for (const Order& order : random_orders()) {
    ASSERT_EQ(order.to.has_value(), order.verb == verbs::move);
    if (!order.to) continue;
    const auto [x, y] = *order.to;
    ASSERT_TRUE(x >= 0_in && x <= width && y >= 0_in && y <= depth);
    if (x < width && y < depth) squares.emplace(x.thou() / (5_in).thou(), y.thou() / (5_in).thou());
  }
  EXPECT_EQ(squares.size(), 6 * 4);
}

TEST(RandomBot, TakesFewerFiguresOnlyWhereTheGameAllows) {
  const toy::ToyGame game;
  std::set<std::size_t> sizes;
  for (const Order& order : random_orders()) {
    ASSERT_FALSE(game.preview(order).refusal) << to_json(order);
    if (order.verb == verbs::move) sizes.insert(order.figures.size());
  }
  EXPECT_THAT(sizes, ElementsAre(1, 2, 3));
}

TEST(Bots, SeeOnlyTheirOwnSeatsView) {
  Match match = toy::match({Player::regular, Player::regular});
  ASSERT_TRUE(match.play_bot());
  EXPECT_EQ(std::get<Order>(match.entries().back().act).text, "0");
  ASSERT_TRUE(match.play_bot());
  EXPECT_EQ(std::get<Order>(match.entries().back().act).text, "7");
}

}  // namespace
}  // namespace grapeshot
