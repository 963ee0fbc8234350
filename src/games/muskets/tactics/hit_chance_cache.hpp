#pragma once

#include "games/muskets/resolve/attack.hpp"

namespace grapeshot::muskets {

/// What the rules say of every attack without supporters, written out once, since the bot asks of hundreds an order.
class HitChanceCache {
 public:
  explicit HitChanceCache(const RulesInForce& rules);

  Length reach(Weapon weapon) const { return reaches_[weapon]; }
  int needs(const Attack& attack) const { return needs_[attack.weapon][place_of(attack)]; }
  /// What each supporter takes off that.
  int per_supporter() const { return per_supporter_; }

 private:
  /// In each band: for six things that are so or not.
  static constexpr std::size_t cases = 64;

  std::size_t place_of(const Attack& attack) const {
    const auto number = [](auto... bits) {
      std::size_t sum = 0;
      ((sum = (2 * sum) + static_cast<std::size_t>(bits)), ...);
      return sum;
    };
    const int band = static_cast<int>(attack.range > short_) + static_cast<int>(attack.range > medium_);
    return number(band, attack.cover, attack.armoured, attack.target_fast, attack.attacker_fast, attack.attacker_leader,
                  attack.target_leader);
  }

  Length short_, medium_;
  int per_supporter_;
  EnumMap<Weapon, Length> reaches_;
  EnumMap<Weapon, std::array<int, enum_values<Band>.size() * cases>> needs_{};
};

}  // namespace grapeshot::muskets
