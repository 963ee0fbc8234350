#include "games/muskets/tactics/hit_chance_cache.hpp"

namespace grapeshot::muskets {

HitChanceCache::HitChanceCache(const RulesInForce& rules)
    : short_{rules.tables.distances[Band::short_range]},
      medium_{rules.tables.distances[Band::medium_range]},
      per_supporter_{modifier(rules, {.supporters = 1}, Reason::supporter)} {
  for (const Weapon weapon : rules.tables.weapons.keys()) {
    reaches_[weapon] = reach_of(rules, weapon);
    for (const Length range : {short_, medium_, std::max(short_, medium_) + 1_in}) {
      for (std::size_t bits = 0; bits < cases; ++bits) {
        const auto bit = [bits](unsigned place) { return ((bits >> place) & 1U) != 0; };
        const Attack attack{weapon, range, bit(0), bit(1), bit(2), bit(3), 0, bit(4), bit(5)};
        needs_[weapon][place_of(attack)] = muskets::needs(rules, attack);
      }
    }
  }
}

}  // namespace grapeshot::muskets
