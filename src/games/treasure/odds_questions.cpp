#include "games/treasure/rule_set.hpp"

#include "games/treasure/resolve/rolls.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::treasure {
namespace {

using House = HouseRules<Options, Tables>;
using Measures = std::vector<OddsMeasure>;

constexpr int most_attackers = 30;

struct DigQuestion {
  static Measures measures() {
    return {one_of<Find>("result", "What is found", {"Locals", "A small pile", "A large pile"})};
  }
  static std::vector<Weights> exact(const House& rules) { return each_of(dig_odds(rules.options)); }
  static Tally play(const House& rules, Dice& dice) { return tally_of(resolve_dig(rules.options, {}, dice).find); }
};
GRAPESHOT_FIELDS(DigQuestion)

/// What shooting and fighting share.
struct UnitOnUnit {
  Troops unit = Troops::corsarios;
  std::optional<int> models;  ///< By default, a whole unit.
  Troops target = Troops::corsarios;

  int attackers(const House& rules) const { return models.value_or(rules.tables.unit_models); }

  void ask(OddsForm& form, const House& rules) const {
    form.choice("unit", "Unit", unit);
    form.number("models", "Models", attackers(rules), 1, most_attackers);
    form.choice("target", "Target", target);
  }

  static Measures measures() { return {{"casualties", "Casualties"}, {"fatigue", "Fatigue"}}; }

  static std::vector<Weights> toll_odds(const Attack& attack) {
    const Odds<Losses> odds = attack_odds(attack);
    return each_of(odds.map(&Losses::casualties), odds.map(&Losses::fatigue));
  }

  static Tally roll_toll(const Attack& attack, Dice& dice) {
    const Losses toll = resolve_attack(attack, {}, {}, dice).toll;
    return tally_of(toll.casualties, toll.fatigue);
  }
};
GRAPESHOT_FIELDS(UnitOnUnit, unit, models, target)

struct FightQuestion : UnitOnUnit {
  static constexpr std::array required{"unit", "target"};

  Attack attack(const House& rules) const {
    return fighting(rules.tables, unit, attackers(rules), target, rules.tables.unit_models);
  }
  std::vector<Weights> exact(const House& rules) const { return toll_odds(attack(rules)); }
  Tally play(const House& rules, Dice& dice) const { return roll_toll(attack(rules), dice); }
};
GRAPESHOT_FIELDS_AFTER(UnitOnUnit, FightQuestion)

struct ShootQuestion : UnitOnUnit {
  static constexpr std::array required{"unit", "range", "target"};

  Length range;
  Ground ground = Ground::open;

  void ask(OddsForm& form, const House& rules) const {
    const Weapon weapon = rules.tables.profiles[unit].weapon;
    UnitOnUnit::ask(form, rules);
    form.choice("ground", "Target’s ground", ground);
    form.range(range, rules.tables.ranges[weapon], name_of(weapon));
  }

  int band(const House& rules) const { return range_penalty(rules.tables, range); }

  Attack attack(const House& rules) const {
    const Shot shot{unit, attackers(rules), range, target, ground};
    return shooting(rules.options, rules.tables, shot, rules.tables.unit_models);
  }
  std::vector<Weights> exact(const House& rules) const { return toll_odds(attack(rules)); }
  Tally play(const House& rules, Dice& dice) const { return roll_toll(attack(rules), dice); }
};
GRAPESHOT_FIELDS_AFTER(UnitOnUnit, ShootQuestion, range, ground)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {{"dig", "What digging at a marker finds", "", pose_question<House, DigQuestion>},
          {"shoot", "What a volley does to a fresh unit", "unit=freebooters range=9 target=marineros ground=cover",
           pose_question<House, ShootQuestion>},
          {"fight", "What a fight action does to a fresh unit", "unit=marins models=3 target=corsarios",
           pose_question<House, FightQuestion>}};
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::treasure
