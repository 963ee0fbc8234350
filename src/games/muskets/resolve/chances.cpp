#include "games/muskets/resolve/chances.hpp"

namespace grapeshot::muskets {
namespace {

/// Reactions part of the way through.
struct Fusillade {
  bool hit = false;
  bool killed = false;
  bool doubled = false;
  bool over = false;
  bool wounded = false;  ///< These two are of the victim in hand.
  bool dead = false;
};
GRAPESHOT_FIELDS(Fusillade, hit, killed, doubled, over, wounded, dead)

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
    const bool is_new_victim = i == 0 || threats[i - 1].victim != threat.victim;
    odds = odds.join(attack_odds(rules, needs(rules, threat.attack)), [&](Fusillade so_far, const Blow& blow) {
      if (is_new_victim) {
        so_far.wounded = victims[threat.victim].wounded;
        so_far.dead = false;
      }
      if (so_far.over || so_far.dead) return so_far;
      const Condition left = after({.wounded = so_far.wounded}, blow.harm);
      return Fusillade{.hit = so_far.hit || blow.hit,
                       .killed = so_far.killed || left.dead,
                       .doubled = blow.doubled,
                       .over = is_last_reaction(rules.options, blow),
                       .wounded = left.wounded,
                       .dead = left.dead};
    });
  }
  return odds.map([](const Fusillade& all) { return Aftermath{all.hit, all.killed, all.doubled}; });
}

}  // namespace grapeshot::muskets
