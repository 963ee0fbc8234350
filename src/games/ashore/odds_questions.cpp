// The questions that the odds calculator can answer, exactly or by playing them out.
#include "games/ashore/resolve/chances.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "games/ashore/rule_set.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::ashore {
namespace {

using House = HouseRules<Options, Tables>;
using Measures = std::vector<OddsMeasure>;

constexpr int most_in_a_question = 1000;
constexpr int most_bonus = 20;

void ask_bonus(OddsForm& form, const std::string& name, int bonus) {
  form.number(name, "Bonus", bonus, -most_bonus, most_bonus);
}

struct MoveQuestion {
  Troops troops = Troops::pirates;
  bool rough = false;
  bool shoots = false;

  void ask(OddsForm& form, const House& /*rules*/) const {
    form.choice("troops", "Troops", troops);
    form.flag("rough", "Over rough ground", rough);
    form.flag("shoots", "Also shoots", shoots);
  }

  static Measures measures() { return {{"inches", "Inches moved"}}; }

  std::vector<Weights> exact(const House& rules) const {
    return {Weights::enumerate([&](Dice& dice) { return play(rules, dice); })};
  }

  Tally play(const House& rules, Dice& dice) const {
    return tally_of(stride(roll_move(rules.tables, troops, {}, dice), {rough, shoots}).thou() / Length::per_inch);
  }
};
GRAPESHOT_FIELDS(MoveQuestion, troops, rough, shoots)

struct ShootQuestion {
  static constexpr std::array required{"weapon", "range"};

  Weapon weapon = Weapon::musket;
  Length range;
  int shooters = 1;

  void ask(OddsForm& form, const House& rules) const {
    form.choice("weapon", "Weapon", weapon);
    form.number("shooters", "Shooters", shooters, 1, most_in_a_question);
    form.range(range, rules.tables.weapons[weapon].long_range, name_of(weapon));
  }

  int band(const House& rules) const { return needs_to_hit(rules.tables, {weapon, range}); }

  static Measures measures() {
    return {{"killed", "Dogs killed"},
            {"driven_back", "Dogs driven back"},
            {"chits", "Chits for their Character"},
            {"backfires", "Backfires"}};
  }

  std::vector<Weights> exact(const House& rules) const {
    const Odds<Harm> one = shot_odds(rules.tables, {weapon, range});
    const auto summed = [&](int Harm::* part) { return one.map(part).times(shooters); };
    return each_of(summed(&Harm::killed), summed(&Harm::driven_back), summed(&Harm::chits), summed(&Harm::backfires));
  }

  Tally play(const House& rules, Dice& dice) const {
    Harm all;
    for (int i = 0; i < shooters; ++i) {
      const Harm one = resolve_shot(rules.tables, {weapon, range}, {}, dice).harm;
      all.killed += one.killed;
      all.driven_back += one.driven_back;
      all.chits += one.chits;
      all.backfires += one.backfires;
    }
    return tally_of(all.killed, all.driven_back, all.chits, all.backfires);
  }
};
GRAPESHOT_FIELDS(ShootQuestion, weapon, range, shooters)

struct DuelQuestion {
  int a_bonus = 0;
  int b_bonus = 0;

  void ask(OddsForm& form, const House& /*rules*/) const {
    form.number("a_bonus", "A’s bonus", a_bonus, -most_bonus, most_bonus);
    form.number("b_bonus", "B’s bonus", b_bonus, -most_bonus, most_bonus);
  }

  static Measures measures() {
    return {one_of<DuelResult>("result", "Result",
                               {"A draws a chit", "A steps back", "Level", "B steps back", "B draws a chit"})};
  }

  std::vector<Weights> exact(const House& rules) const {
    return each_of(duel_odds(rules.tables.fighting, {.bonus = a_bonus}, {.bonus = b_bonus}));
  }

  Tally play(const House& rules, Dice& dice) const {
    return tally_of(resolve_duel(rules.tables.fighting, {.bonus = a_bonus}, {.bonus = b_bonus}, dice).result);
  }
};
GRAPESHOT_FIELDS(DuelQuestion, a_bonus, b_bonus)

struct HeroQuestion {
  int dogs = 1;
  int hero_bonus = 0;
  int dog_bonus = 0;

  void ask(OddsForm& form, const House& rules) const {
    form.group("The Character");
    ask_bonus(form, "hero_bonus", hero_bonus);
    form.group("Against the Character");
    form.number("dogs", "Dogs", dogs, 1, rules.tables.fighting.most_dogs);
    ask_bonus(form, "dog_bonus", dog_bonus);
  }

  static Measures measures() { return {{"dogs_killed", "Dogs killed"}, {"chits", "Chits for the Character"}}; }

  std::vector<Weights> exact(const House& rules) const {
    const auto harm = hero_odds(rules.tables.fighting, {.bonus = hero_bonus}, alike(dogs, dog_bonus));
    return each_of(harm.map(&HeroHarm::dogs_killed), harm.map(&HeroHarm::chits));
  }

  Tally play(const House& rules, Dice& dice) const {
    const HeroRolls rolls = resolve_hero(rules.tables.fighting, {.bonus = hero_bonus}, alike(dogs, dog_bonus), dice);
    return tally_of(rolls.killed.size(), rolls.chits);
  }
};
GRAPESHOT_FIELDS(HeroQuestion, dogs, hero_bonus, dog_bonus)

struct BrawlQuestion {
  int a = 1;
  int b = 1;
  int a_bonus = 0;
  int b_bonus = 0;

  void ask(OddsForm& form, const House& /*rules*/) const {
    form.group("Side A");
    form.number("a", "Dogs", a, 1, most_in_a_question);
    ask_bonus(form, "a_bonus", a_bonus);
    form.group("Side B");
    form.number("b", "Dogs", b, 1, most_in_a_question);
    ask_bonus(form, "b_bonus", b_bonus);
  }

  static Measures measures() {
    return {{"a_killed", "A’s dogs killed"},
            {"a_fled", "A’s dogs fled"},
            {"b_killed", "B’s dogs killed"},
            {"b_fled", "B’s dogs fled"},
            one_of<WorseOff>("tests_nerve", "Who tests nerve", {"Side A", "Side B", "Neither"})};
  }

  std::vector<Weights> exact(const House& rules) const {
    const auto a_takes = brawl_odds(rules.tables.fighting, alike(b, b_bonus), a);
    const auto b_takes = brawl_odds(rules.tables.fighting, alike(a, a_bonus), b);
    return each_of(a_takes.map(&Blows::killed), a_takes.map(&Blows::fled), b_takes.map(&Blows::killed),
                   b_takes.map(&Blows::fled), a_takes.map(&Blows::losses).join(b_takes.map(&Blows::losses), worse_off));
  }

  Tally play(const House& rules, Dice& dice) const {
    const Blows b_takes = taken_by(b, resolve_brawl(rules.tables.fighting, alike(a, a_bonus), dice).dealt);
    const Blows a_takes = taken_by(a, resolve_brawl(rules.tables.fighting, alike(b, b_bonus), dice).dealt);
    return tally_of(a_takes.killed, a_takes.fled, b_takes.killed, b_takes.fled,
                    worse_off(a_takes.losses(), b_takes.losses()));
  }
};
GRAPESHOT_FIELDS(BrawlQuestion, a, b, a_bonus, b_bonus)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {
      {"move", "How far a crew goes", "troops=pirates rough=1 shoots=0", pose_question<House, MoveQuestion>},
      {"shoot", "What a volley does to a crew", "weapon=musket range=5.5 shooters=3",
       pose_question<House, ShootQuestion>},
      {"duel", "One round between two Characters", "a_bonus=1 b_bonus=0", pose_question<House, DuelQuestion>},
      {"hero", "A Character against up to four dogs", "dogs=3 hero_bonus=1 dog_bonus=0",
       pose_question<House, HeroQuestion>},
      {"brawl", "Dogs against dogs", "a=8 b=6 a_bonus=0 b_bonus=1", pose_question<House, BrawlQuestion>},
  };
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::ashore
