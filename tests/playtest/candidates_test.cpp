#include "bots/candidates.hpp"

#include <gtest/gtest.h>

#include <set>

#include "catalog/catalog.hpp"
#include "chance/seeded_dice.hpp"
#include "match/match.hpp"

namespace grapeshot {
namespace {

TEST(Candidates, AreFewLegalAndVariedWithTheRegularOrderFirst) {
  constexpr std::size_t most = 10;
  for (const RuleSet& rules : rule_sets()) {
    SCOPED_TRACE(rules.name);
    const ScenarioPtr scenario = load_shipped_scenario(rules.scenarios.front()).value();
    Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular), 1, History::dropped};
    SeededDice dice{1};
    std::size_t longest = 0;
    while (match.orders() < 60 && !match.game().outcome()) {
      const SideId side = match.game().waiting_for().front();
      const auto view = match.game().as_seen_by(side);
      const std::vector<Order> orders = candidate_orders(*view, side, most);
      ASSERT_EQ(to_json(orders.at(0)), to_json(view->regular_order(side)));
      longest = std::max(longest, orders.size());

      std::set<std::string> distinct;
      std::set<Verb> verbs;
      for (const Order& order : orders) {
        Journal journal;
        ASSERT_TRUE(match.game().clone()->give(order, dice, journal)) << to_json(order);
        ASSERT_TRUE(distinct.insert(to_json(order)).second) << to_json(order);
        verbs.insert(order.verb);
      }
      const Prompt prompt = view->prompt(side).value();
      for (const Offer& offer : prompt.offers) {
        if (offer.menu.empty() && !offer.singly) {
          EXPECT_TRUE(verbs.contains(offer.verb)) << offer.label;
        }
      }
      ASSERT_TRUE(match.give(orders[dice.below(2) * dice.below(orders.size())]));
    }
    EXPECT_EQ(longest, most);
  }
}

}  // namespace
}  // namespace grapeshot
