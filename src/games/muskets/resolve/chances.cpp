#include "games/muskets/resolve/chances.hpp"

namespace grapeshot::muskets {
namespace {

/// Reactions part of the way through.
struct Fusillade {
  bool hit = false;
  bool doubled = false;
  bool over = false;
  unsigned wounded = 0;  ///< These two have a bit for each victim.
  unsigned dead = 0;
};
GRAPESHOT_FIELDS(Fusillade, hit, doubled, over, wounded, dead)

}  // namespace

Odds<Blow> attack_odds(const Book& book, int needed) {
  return Odds<Blow>::of([&](Dice& dice) { return resolve_attack(book, needed, {}, dice).blow; });
}

Odds<Rallying> rally_odds(const Tables& tables) {
  return Odds<Rallying>::of([&](Dice& dice) { return resolve_rally(tables, {}, dice).result; });
}

Odds<bool> double_odds() {
  return Odds<bool>::of([](Dice& dice) { return is_double(throw_two("turn", {}, Hope::neither, dice)); });
}

Odds<Aftermath> reaction_odds(const Book& book, const std::vector<Threat>& threats,
                              const std::vector<Condition>& victims) {
  auto odds = Odds<Fusillade>::certain({});
  for (const Threat& threat : threats) {
    const unsigned bit = 1U << threat.victim;
    odds = odds.join(attack_odds(book, needs(book, threat.attack)), [&](Fusillade so_far, const Blow& blow) {
      if (so_far.over || (so_far.dead & bit) != 0) return so_far;
      const bool wounded = victims[threat.victim].wounded || (so_far.wounded & bit) != 0;
      const Condition left = after({.wounded = wounded}, blow.harm);
      return Fusillade{.hit = so_far.hit || blow.hit,
                       .doubled = blow.doubled,
                       .over = is_last_reaction(book.options, blow),
                       .wounded = so_far.wounded | (left.wounded ? bit : 0U),
                       .dead = so_far.dead | (left.dead ? bit : 0U)};
    });
  }
  return odds.map([](const Fusillade& all) { return Aftermath{all.hit, all.dead != 0, all.doubled}; });
}

}  // namespace grapeshot::muskets
