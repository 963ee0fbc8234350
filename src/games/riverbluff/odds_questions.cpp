#include "games/riverbluff/rule_set.hpp"

#include <fmt/core.h>

#include "games/riverbluff/resolve/rolls.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::riverbluff {
namespace {

using House = HouseRules<Options, Tables>;
using Measures = std::vector<OddsMeasure>;

constexpr int most_firing = 200;
constexpr int most_attackers = 30;
constexpr int most_bonus = 20;

GRAPESHOT_ENUM(Target, ship, boat)

struct CannonQuestion {
  static constexpr std::array required{"gun", "range", "aim"};

  GunKind gun = GunKind::light;
  int guns = 1;
  Length range;
  Elevation aim = Elevation::low;
  Target target = Target::ship;

  void ask(OddsForm& form, const House& rules) const {
    form.choice("gun", "Gun", gun);
    form.number("guns", "Guns", guns, 1, most_firing);
    form.choice("aim", "Aim", aim);
    form.choice("target", "Target", target);
    form.range(range, rules.tables.guns[gun].range, fmt::format("{} gun", name_of(gun)));
  }

  Mark mark() const { return target == Target::boat ? Mark::boat : Mark::ship; }
  ToHit shot(const House& rules) const { return to_hit(rules.tables, gun, range, mark()); }
  int band(const House& rules) const { return shot(rules).needs(); }

  static Measures measures() {
    return {{"crew", "Crew killed"}, {"half_sails", "Half sails lost"}, {"hull", "Hull hits"}, {"guns", "Guns lost"}};
  }

  std::vector<Weights> exact(const House& rules) const {
    const std::vector shots(static_cast<std::size_t>(guns), shot(rules));
    const auto odds = [&](int Harm::* part) {
      return harm_odds(rules.tables.cannon, shots, elevation_at(mark(), aim), part);
    };
    return each_of(odds(&Harm::crew), odds(&Harm::half_sails), odds(&Harm::hull), odds(&Harm::guns));
  }

  Tally play(const House& rules, Dice& dice) const {
    const ToHit each = shot(rules);
    int hits = 0;
    for (int i = 0; i < guns; ++i) hits += roll_to_hit(each, {}, dice).hits;
    const Harm harm = roll_damage(rules.tables.cannon, elevation_at(mark(), aim), hits, {}, dice).harm;
    return tally_of(harm.crew, harm.half_sails, harm.hull, harm.guns);
  }
};
GRAPESHOT_FIELDS(CannonQuestion, gun, guns, range, aim, target)

struct SmallArmsQuestion {
  static constexpr std::array required{"weapon", "troops", "range"};

  Weapon weapon = Weapon::musket;
  Troops troops = Troops::pirates;
  Length range;
  bool cover = false;
  int shooters = 1;

  void ask(OddsForm& form, const House& rules) const {
    const auto shoots = [&](Weapon each) { return rules.tables.weapons[each].dice > 0; };
    form.choice("weapon", "Weapon", weapon, shoots, fmt::format("a {} does not shoot", name_of(weapon)));
    form.choice("troops", "Troops", troops);
    form.number("shooters", "Shooters", shooters, 1, most_firing);
    form.range(range, rules.tables.weapons[weapon].range, name_of(weapon));
    form.flag("cover", "Target in cover", cover);
  }

  ToHit shot(const House& rules) const {
    return to_hit(rules.tables, weapon, troops, range, cover ? Mark::in_cover : Mark::in_the_open);
  }
  int band(const House& rules) const { return shot(rules).needs(); }

  static Measures measures() { return {{"killed", "Figures killed"}}; }

  std::vector<Weights> exact(const House& rules) const {
    return each_of(hit_odds(std::vector(static_cast<std::size_t>(shooters), shot(rules))));
  }

  Tally play(const House& rules, Dice& dice) const {
    const ToHit each = shot(rules);
    int hits = 0;
    for (int i = 0; i < shooters; ++i) hits += roll_to_hit(each, {}, dice).hits;
    return tally_of(hits);
  }
};
GRAPESHOT_FIELDS(SmallArmsQuestion, weapon, troops, range, cover, shooters)

struct MeleeQuestion {
  int a = 1;
  int a_weapons = 1, b_weapons = 1;
  int a_bonus = 0, b_bonus = 0;
  bool a_parries = false, b_parries = false;

  void ask(OddsForm& form, const House& rules) const {
    const auto ask_about = [&](const std::string& side, const Fighter& fighter) {
      form.number(side + "_weapons", "Weapons", fighter.weapons, 1, rules.tables.melee.most_dice);
      form.number(side + "_bonus", "Bonus", fighter.bonus, -most_bonus, most_bonus);
      form.flag(side + "_parries", "Can parry", fighter.parries);
    };
    form.group("Attackers");
    form.number("a", "Figures", a, 1, most_attackers);
    ask_about("a", attacker());
    form.group("Defender");
    ask_about("b", defender());
  }

  Fighter attacker() const { return {a_weapons, a_bonus, a_parries}; }
  Fighter defender() const { return {b_weapons, b_bonus, b_parries}; }

  static Measures measures() {
    return {one_of<Loser>("killed", "Who is killed", {"An attacker", "The defender", "Nobody"})};
  }

  std::vector<Weights> exact(const House& rules) const {
    return each_of(bout_odds(rules.tables.melee, attacker(), a, defender()));
  }

  Tally play(const House& rules, Dice& dice) const {
    const MeleeTable& table = rules.tables.melee;
    int best = roll_stroke(table, attacker(), dice).score;
    for (int i = 1; i < a; ++i) best = std::max(best, roll_stroke(table, attacker(), dice).score);
    const Loser loser = loser_of(best, roll_stroke(table, defender(), dice).score);
    const bool dies =
        loser != Loser::none && !roll_parry(table, loser == Loser::a ? attacker() : defender(), dice).holds;
    return tally_of(dies ? loser : Loser::none);
  }
};
GRAPESHOT_FIELDS(MeleeQuestion, a, a_weapons, b_weapons, a_bonus, b_bonus, a_parries, b_parries)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {
      {"cannon", "What a broadside does to a ship or boat", "gun=medium guns=4 range=10 aim=low target=ship",
       pose_question<House, CannonQuestion>},
      {"shoot", "What small arms do to a crowd", "weapon=musket troops=pirates range=5.5 cover=1 shooters=6",
       pose_question<House, SmallArmsQuestion>},
      {"melee", "One or more figures against one",
       "a=2 a_weapons=2 b_weapons=1 a_bonus=0 b_bonus=1 a_parries=1 b_parries=1", pose_question<House, MeleeQuestion>}};
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::riverbluff
