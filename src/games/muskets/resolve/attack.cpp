#include "games/muskets/resolve/attack.hpp"

namespace grapeshot::muskets {
namespace {

// M13
const EnumMap<Band, int>& row_of(const RulesInForce& rules, Weapon weapon) {
  if (rules.options.period == Period::ww2 && weapon != Weapon::bow && weapon == like(weapon)) {
    weapon = is_hand_weapon(weapon) ? Weapon::knife : Weapon::musket;
  }
  return rules.tables.weapons[weapon];
}

// M7
int times_applied(const Attack& attack, Reason reason) {
  switch (reason) {
    case Reason::cover:
      return static_cast<int>(attack.cover);
    case Reason::armoured:
      return static_cast<int>(attack.armoured);
    case Reason::target_fast:
      return static_cast<int>(attack.target_fast);
    case Reason::attacker_fast:
      return static_cast<int>(attack.attacker_fast);
    case Reason::attacker_leader:
      return static_cast<int>(attack.attacker_leader);
    case Reason::target_leader:
      return static_cast<int>(attack.target_leader);
    case Reason::stunt:
      return attack.bonus;
    case Reason::supporter:
      break;
  }
  return attack.supporters;
}

bool hits(const Options& options, int thrown, int needed) {
  return options.to_hit == ToHit::over ? thrown >= needed : thrown <= needed;
}

}  // namespace

Length reach_of(const RulesInForce& rules, Weapon weapon) {
  if (is_hand_weapon(weapon)) return rules.tables.hand_weapon_reach;
  const auto& row = row_of(rules, weapon);
  if (row[Band::long_range] > 0) return rules.tables.distances[Band::long_range];
  return rules.tables.distances[row[Band::medium_range] > 0 ? Band::medium_range : Band::short_range];
}

Band band_of(const Tables& tables, Length range) {
  if (range <= tables.distances[Band::short_range]) return Band::short_range;
  return range <= tables.distances[Band::medium_range] ? Band::medium_range : Band::long_range;
}

int table_number(const RulesInForce& rules, const Attack& attack) {
  const Band band = is_hand_weapon(attack.weapon) ? Band::short_range : band_of(rules.tables, attack.range);
  return row_of(rules, attack.weapon)[band];
}

int modifier(const RulesInForce& rules, const Attack& attack, Reason reason) {
  const int amount = rules.tables.modifiers[reason] * times_applied(attack, reason);
  const bool raises_number = rules.options.to_hit == ToHit::over && reason < Reason::supporter;
  return raises_number ? -amount : amount;
}

Modifiers<Reason> modifiers_of(const RulesInForce& rules, const Attack& attack) {
  Modifiers<Reason> modifiers;
  for (const Reason reason : enum_values<Reason>) modifiers.add(modifier(rules, attack, reason), reason);
  return modifiers;
}

int needs(const RulesInForce& rules, const Attack& attack) {
  int needed = table_number(rules, attack);
  for (const Reason reason : enum_values<Reason>) needed -= modifier(rules, attack, reason);
  return needed;
}

bool can_hit(const RulesInForce& rules, const Attack& attack) {
  const int needed = needs(rules, attack);
  return hits(rules.options, lowest_throw, needed) || hits(rules.options, highest_throw, needed);
}

Faces throw_two(std::string_view purpose, std::optional<SideId> side, Hope hope, Dice& dice) {
  return dice.roll({purpose, side, 2, die_sides, hope});
}

AttackRolls resolve_attack(const RulesInForce& rules, int needed, std::optional<SideId> side, Dice& dice) {
  const Hope hope = rules.options.to_hit == ToHit::over ? Hope::high : Hope::low;
  AttackRolls rolls{dice.roll(Throw{"to_hit", side, 2, die_sides, hope}.needing(needed))};
  rolls.blow = {.hit = hits(rules.options, total(rolls.faces), needed), .doubled = is_double(rolls.faces)};
  if (!rolls.blow.hit) return rolls;
  const ResultRoll result = roll_result(rules, side, dice);
  rolls.result_face = result.face;
  rolls.blow.harm = result.harm;
  return rolls;
}

ResultRoll roll_result(const RulesInForce& rules, std::optional<SideId> side, Dice& dice) {
  const auto harm_of = [&](int face) { return rules.tables.results[rules.options.period][face - 1]; };
  const int face = dice.roll_one(Throw{"result", side, 1, die_sides, Hope::low}.read_as(harm_of));
  return {face, harm_of(face)};
}

Condition after(Condition condition, Harm harm) {
  condition.dead = condition.dead || harm == Harm::dead || (harm == Harm::wounded && condition.wounded);
  condition.wounded = condition.wounded || harm == Harm::wounded;
  condition.suppressed = condition.suppressed || harm == Harm::suppressed;
  return condition;
}

bool is_last_reaction(const Options& options, const Blow& blow) {
  return blow.doubled || (blow.hit && options.reactions == ReactionsEnd::until_hit);
}

RallyRoll resolve_rally(const Tables& tables, std::optional<SideId> side, Dice& dice) {
  const auto result_of = [&](int face) { return tables.rally[face - 1]; };
  const int face = dice.roll_one(Throw{"rally", side, 1, die_sides, Hope::low}.read_as(result_of));
  return {face, result_of(face)};
}

}  // namespace grapeshot::muskets
