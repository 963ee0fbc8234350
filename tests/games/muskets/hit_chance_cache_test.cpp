#include "games/muskets/tactics/hit_chance_cache.hpp"

#include <gtest/gtest.h>

namespace grapeshot::muskets {
namespace {

void expect_the_rules(const RulesInForce& rules) {
  const HitChanceCache hit_chances{rules};
  for (const Weapon weapon : enum_values<Weapon>) {
    EXPECT_EQ(hit_chances.reach(weapon), reach_of(rules, weapon));
    for (Length range; range <= reach_of(rules, weapon); range += 0.5_in) {
      for (unsigned bits = 0; bits < 64; ++bits) {
        const auto bit = [bits](unsigned place) { return ((bits >> place) & 1U) != 0; };
        const Attack attack{weapon, range, bit(5), bit(4), bit(3), bit(2), 2, bit(1), bit(0)};
        ASSERT_EQ(hit_chances.needs(attack) - (2 * hit_chances.per_supporter()), needs(rules, attack));
      }
    }
  }
}

TEST(HitChanceCache, M8_TheBotsNumbersAreTheRulesOwn) {
  Tables house = default_tables();
  house.distances[Band::medium_range] = house.distances[Band::short_range];
  int amount = 1;
  for (const Reason reason : enum_values<Reason>) house.modifiers[reason] = amount *= 2;
  for (const Options& options : {Options{}, Options{.period = Period::ww2, .to_hit = ToHit::printed}}) {
    expect_the_rules({options, default_tables()});
    expect_the_rules({options, house});
  }
}

}  // namespace
}  // namespace grapeshot::muskets
