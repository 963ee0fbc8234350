#include "games/muskets/resolve/chances.hpp"

namespace grapeshot::muskets {
namespace {

/// Reactions part of the way through.
struct Fusillade {
  bool hit = false;
  bool killed = false;
  bool doubled = false;
  bool over = false;
  unsigned wounded = 0;  ///< These two have a bit for each victim who may yet be attacked.
  unsigned dead = 0;
};
GRAPESHOT_FIELDS(Fusillade, hit, killed, doubled, over, wounded, dead)

unsigned bit_of(const Threat& threat) { return 1U << threat.victim; }

/// Forgetting the other victims keeps a boatload from multiplying the outcomes.
Fusillade remembering(unsigned victims, Fusillade so_far) {
  so_far.dead &= so_far.over ? 0U : victims;
  so_far.wounded &= so_far.over ? 0U : victims & ~so_far.dead;
  return so_far;
}

}  // namespace

Odds<Blow> attack_odds(const RulesInForce& rules, int needed) {
  return Odds<Blow>::of([&](Dice& dice) { return resolve_attack(rules, needed, {}, dice).blow; });
}

Odds<Rallying> rally_odds(const Tables& tables) {
  return Odds<Rallying>::of([&](Dice& dice) { return resolve_rally(tables, {}, dice).result; });
}

Odds<bool> double_odds() {
  return Odds<bool>::of([](Dice& dice) { return is_double(throw_two("turn", {}, Hope::neither, dice)); });
}

Odds<Aftermath> reaction_odds(const RulesInForce& rules, const std::vector<Threat>& threats,
                              const std::vector<Condition>& victims) {
  auto odds = Odds<Fusillade>::certain({});
  for (std::size_t i = 0; i < threats.size(); ++i) {
    const Threat& threat = threats[i];
    const unsigned bit = bit_of(threat);
    unsigned later = 0;
    for (const Threat& next : std::span{threats}.subspan(i + 1)) later |= bit_of(next);
    odds = odds.join(attack_odds(rules, needs(rules, threat.attack)), [&](Fusillade so_far, const Blow& blow) {
      if (so_far.over || (so_far.dead & bit) != 0) return remembering(later, so_far);
      const bool wounded = victims[threat.victim].wounded || (so_far.wounded & bit) != 0;
      const Condition left = after({.wounded = wounded}, blow.harm);
      return remembering(later, {.hit = so_far.hit || blow.hit,
                                 .killed = so_far.killed || left.dead,
                                 .doubled = blow.doubled,
                                 .over = is_last_reaction(rules.options, blow),
                                 .wounded = so_far.wounded | (left.wounded ? bit : 0U),
                                 .dead = so_far.dead | (left.dead ? bit : 0U)});
    });
  }
  return odds.map([](const Fusillade& all) { return Aftermath{all.hit, all.killed, all.doubled}; });
}

}  // namespace grapeshot::muskets
