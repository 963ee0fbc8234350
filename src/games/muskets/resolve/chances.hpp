#pragma once

#include "games/muskets/resolve/attack.hpp"
#include "odds/odds.hpp"

// The rules that roll, run over every way that their dice can fall: for odds questions, previews and the bot.
namespace grapeshot::muskets {

Odds<Blow> attack_odds(const RulesInForce& rules, int needed);
Odds<Rallying> rally_odds(const Tables& tables);
/// M2
Odds<bool> double_odds();

/// A reaction against one of those who acted.
struct Threat {
  Attack attack;
  std::size_t victim = 0;  ///< Its place among them.
};

/// What the reactions to an action come to.
struct Aftermath {
  bool hit = false;
  bool killed = false;
  bool doubled = false;
};
GRAPESHOT_FIELDS(Aftermath, hit, killed, doubled)

inline Aftermath with_own_throw(Aftermath reactions, bool doubled) {
  return {reactions.hit, reactions.killed, reactions.doubled || doubled};
}

/// M2, M4: for these reactions in turn. Those against one victim come together.
Odds<Aftermath> reaction_odds(const RulesInForce& rules, const std::vector<Threat>& threats,
                              const std::vector<Condition>& victims);

}  // namespace grapeshot::muskets
