#include "games/muskets/resolve/chances.hpp"
#include "games/muskets/rule_set.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::muskets {
namespace {

using House = HouseRules<Options, Tables>;
using Measures = std::vector<OddsMeasure>;

constexpr int most_supporters = 100;

struct AttackQuestion : Attack {
  static constexpr std::array required{"weapon", "range"};

  void ask(OddsForm& form, const House& rules) const {
    form.group("Attacker");
    form.choice("weapon", "Weapon", weapon);
    form.number("supporters", "Supporters", supporters, 0, most_supporters);
    form.range(range, reach_of({rules.options, rules.tables}, weapon), name_of(weapon));
    form.flag("attacker_fast", "Moving fast", attacker_fast);
    form.flag("attacker_leader", "Near a leader", attacker_leader);
    form.group("Target");
    form.flag("cover", "In cover", cover);
    form.flag("armoured", "Armoured", armoured);
    form.flag("target_fast", "Moving fast", target_fast);
    form.flag("target_leader", "Near a leader", target_leader);
  }

  int band(const House& rules) const { return static_cast<int>(band_of(rules.tables, range)); }

  static Measures measures() { return {one_of("result", "Result", {}, Harm::dead)}; }

  std::vector<Weights> exact(const House& rules) const {
    const RulesInForce in_force{rules.options, rules.tables};
    return each_of(attack_odds(in_force, needs(in_force, *this)).map(&Blow::harm));
  }

  Tally play(const House& rules, Dice& dice) const {
    const RulesInForce in_force{rules.options, rules.tables};
    return tally_of(resolve_attack(in_force, needs(in_force, *this), {}, dice).blow.harm);
  }
};
GRAPESHOT_FIELDS_AFTER(Attack, AttackQuestion)

struct RallyQuestion {
  static Measures measures() {
    return {one_of<Rallying>("result", "Result", {"Rallies", "Stays suppressed", "Out of the fight"})};
  }
  static std::vector<Weights> exact(const House& rules) { return each_of(rally_odds(rules.tables)); }
  static Tally play(const House& rules, Dice& dice) { return tally_of(resolve_rally(rules.tables, {}, dice).result); }
};
GRAPESHOT_FIELDS(RallyQuestion)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {{"attack", "What one attack does", "weapon=musket range=9 cover=1 supporters=3",
           pose_question<House, AttackQuestion>},
          {"rally", "A suppressed figure’s attempt to rally", "", pose_question<House, RallyQuestion>}};
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::muskets
