#include "games/morvalistan/resolve/harm.hpp"

#include <algorithm>

namespace grapeshot::morvalistan {
namespace {

constexpr int cripples_at = 2;
constexpr int kills_at = 3;

Health lighter(Health hit, int levels) { return static_cast<Health>(std::max(0, static_cast<int>(hit) - levels)); }

// C18
std::pair<Health, Twist> line_of_fate(int line, Health hit) {
  switch (line) {
    case 1:
    case 2:
      return {lighter(hit, 1), Twist::none};
    case 3:
    case 6:
      return {Health::wounded, Twist::none};
    case 5:
      return {Health::unhurt, Twist::edge};
    case 7:
      return {Health::unhurt, Twist::weapon_destroyed};
    case 8:
      return {lighter(hit, 2), Twist::none};
    case 9:
      return {Health::unhurt, Twist::coin};
    default:
      return {Health::unhurt, Twist::none};
  }
}

}  // namespace

Check roll_against(const Throw& die, int needs, Dice& dice) {
  const Throw told = die.needing(die.hope == Hope::low ? needs - 1 : needs);
  return {dice.roll_one(told.read_as([&](int face) { return face >= needs; })), needs};
}

Health hit_for(int damage, int wound_on) {
  if (damage >= wound_on + kills_at) return Health::dead;
  if (damage >= wound_on + cripples_at) return Health::crippled;
  return damage >= wound_on ? Health::wounded : Health::unhurt;
}

Health after(Health before, Health hit) {
  return static_cast<Health>(
      std::min(static_cast<int>(before) + static_cast<int>(hit), static_cast<int>(Health::dead)));
}

Parry roll_shield(const Victim& victim, Dice& dice) {
  if (victim.shield <= 0) return {};
  const Check gets_past = roll_against(d10("shield", victim.side, Hope::low), victim.shield + 1, dice);
  return {gets_past.face, !gets_past.passed()};
}

Damage roll_damage(int strength, bool shieldable, const Victim& victim, Roller attacker, Dice& dice) {
  Damage damage{.parry = shieldable ? roll_shield(victim, dice) : Parry{}};
  if (damage.parry.stops) return damage;
  const auto hit_of = [&](int face) { return hit_for(face + strength, victim.wound_on); };
  damage.face = dice.roll_one(d10("damage", attacker).needing(victim.wound_on - strength).read_as(hit_of));
  damage.hit = hit_of(damage.face);
  return damage;
}

bool tempts_fate(const Peril& peril) {
  return peril.hit != Health::unhurt &&
         after(peril.before, peril.hit) >= (peril.strangled ? Health::dead : Health::crippled);
}

Fate roll_fate(const WoundTable& table, const Peril& peril, bool spends_stars, Roller side, Dice& dice) {
  Fate fate{.left = after(peril.before, peril.hit)};
  if (!spends_stars) fate.check = roll_against(d10("fate", side), table.fate_on, dice);
  if (!fate.saved()) return fate;
  if (peril.strangled) {
    fate.left = Health::wounded;
    return fate;
  }
  fate.line = dice.roll_one(d10("fate_line", side, Hope::neither));
  const auto [hit, twist] = line_of_fate(fate.line, peril.hit);
  fate.spared = after(peril.before, hit) == Health::dead;
  fate.left = std::min(after(peril.before, hit), Health::crippled);
  fate.twist = twist;
  return fate;
}

int needs_to_heal(const WoundTable& table, Health patient) {
  return patient == Health::dead ? table.revives_on : table.heals_on;
}

HealResult roll_healing(const WoundTable& table, Health patient, Roller healer, Dice& dice) {
  const auto leaves = [&](int face) {
    if (face < needs_to_heal(table, patient)) return patient;
    if (patient == Health::dead) return Health::wounded;
    return face >= table.heals_all_on ? Health::unhurt : lighter(patient, 1);
  };
  const int face = dice.roll_one(d10("heal", healer).needing(needs_to_heal(table, patient)).read_as(leaves));
  return {face, leaves(face)};
}

MoraleResult resolve_morale(const MoraleTable& table, const MoraleTest& test, Roller side, Dice& dice) {
  MoraleResult result;
  result.modifiers.add(table.status[test.status], Reason::status);
  if (test.led) result.modifiers.add(1, Reason::led);
  if (test.professional) result.modifiers.add(1, Reason::professional);
  result.modifiers.add(-test.lost, Reason::losses);
  const int modifier = result.modifiers.total();
  const auto nerve_for = [&](int face) {
    if (face + modifier >= table.holds_on) return Nerve::holds;
    return face + modifier >= table.falls_back_on ? Nerve::falls_back : Nerve::flees;
  };
  const Throw die = d10("morale", side).needing(table.holds_on - modifier).read_as(nerve_for);
  for (int tries = test.ruthless ? 2 : 1; tries > 0; --tries) {
    result.faces.push_back(dice.roll_one(die));
    result.nerve = nerve_for(result.faces.back());
    if (result.nerve == Nerve::holds) break;
  }
  return result;
}

}  // namespace grapeshot::morvalistan
