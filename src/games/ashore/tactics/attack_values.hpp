#pragma once

#include <array>

#include "games/ashore/resolve/shot.hpp"

namespace grapeshot::ashore {

/// The bot values everything in thousandths of a dog killed, to keep its numbers whole.
constexpr int one_dog = 1000;

/// What the bot expects each kind of attack to gain. It is worked out from the exact
/// odds, once for a scenario, so it follows house rules.
class AttackValues {
 public:
  explicit AttackValues(const Tables& tables);

  int of_shot(Weapon weapon, bool short_range) const { return shots_[weapon][short_range ? 0 : 1]; }
  /// One dog's die in a brawl.
  int of_brawler(int bonus) const { return at(brawlers_, bonus); }
  /// To a Character who has `lead` over one dog, or over another Character.
  int of_hero(int lead) const { return at(heroes_, lead); }
  /// The chance that he kills that dog, which is what counts for nerve.
  int of_heros_blow(int lead) const { return at(heros_blows_, lead); }
  int of_duel(int lead) const { return at(duels_, lead); }

 private:
  /// Bonuses beyond this, either way, are valued as this.
  static constexpr int widest = 4;
  using ByBonus = std::array<int, (2 * widest) + 1>;

  static int at(const ByBonus& row, int bonus);

  EnumMap<Weapon, std::array<int, 2>> shots_;
  ByBonus brawlers_{}, heroes_{}, heros_blows_{}, duels_{};
};

}  // namespace grapeshot::ashore
