#include "games/ashore/odds_questions.hpp"

#include <fmt/core.h>

#include "games/ashore/resolve/chances.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::ashore {
namespace {

using Measures = std::vector<MeasureOdds>;

constexpr int most_in_a_question = 100;
constexpr int most_bonus = 20;

using House = HouseRules<Options, Tables>;

void check_bonus(Checks& checks, const char* field, int bonus) {
  checks.between(field, bonus, -most_bonus, most_bonus);
}

struct MoveQuestion {
  Troops troops = Troops::pirates;
  bool rough = false;
  bool shoots = false;

  Measures answer(const House& rules) const {
    const auto inches = Odds<std::int64_t>::of([&](Dice& dice) {
      return stride(roll_move(rules.tables, troops, {}, dice), {rough, shoots}).thou() / Length::per_inch;
    });
    return {inches.measure("inches")};
  }
};
GRAPESHOT_FIELDS(MoveQuestion, troops, rough, shoots)

struct ShootQuestion {
  static constexpr std::array required{"weapon", "range"};

  Weapon weapon = Weapon::musket;
  Length range;
  int shooters = 1;

  void check(Checks& checks, const House& rules) const {
    const Length reach = rules.tables.weapons[weapon].long_range;
    checks.that(
        range <= reach, "range",
        fmt::format("{} inches is out of range: the {} reaches {}", range.stored(), name_of(weapon), reach.stored()));
    checks.between("range", range, 0_in, reach);
    checks.between("shooters", shooters, 1, most_in_a_question);
  }

  Measures answer(const House& rules) const {
    const Odds<Harm> one = shot_odds(rules.tables, {weapon, range});
    const auto summed = [&](int Harm::* part) {
      const Odds<int> each = one.map(part);
      Odds<int> all = each;
      for (int i = 1; i < shooters; ++i) all = all.join(each, std::plus<int>{});
      return all;
    };
    return {summed(&Harm::killed).measure("killed"), summed(&Harm::driven_back).measure("driven_back"),
            summed(&Harm::chits).measure("chits"), summed(&Harm::backfires).measure("backfires")};
  }
};
GRAPESHOT_FIELDS(ShootQuestion, weapon, range, shooters)

struct DuelQuestion {
  int a_bonus = 0;
  int b_bonus = 0;

  void check(Checks& checks, const House& /*rules*/) const {
    check_bonus(checks, "a_bonus", a_bonus);
    check_bonus(checks, "b_bonus", b_bonus);
  }

  Measures answer(const House& rules) const {
    return {duel_odds(rules.tables.fighting, {.bonus = a_bonus}, {.bonus = b_bonus}).measure("result")};
  }
};
GRAPESHOT_FIELDS(DuelQuestion, a_bonus, b_bonus)

struct HeroQuestion {
  int dogs = 1;
  int hero_bonus = 0;
  int dog_bonus = 0;

  void check(Checks& checks, const House& rules) const {
    checks.between("dogs", dogs, 1, rules.tables.fighting.most_dogs);
    check_bonus(checks, "hero_bonus", hero_bonus);
    check_bonus(checks, "dog_bonus", dog_bonus);
  }

  Measures answer(const House& rules) const {
    const auto harm = hero_odds(rules.tables.fighting, {.bonus = hero_bonus}, alike(dogs, dog_bonus));
    return {harm.map(&HeroHarm::dogs_killed).measure("dogs_killed"), harm.map(&HeroHarm::chits).measure("chits")};
  }
};
GRAPESHOT_FIELDS(HeroQuestion, dogs, hero_bonus, dog_bonus)

struct BrawlQuestion {
  int a = 1;
  int b = 1;
  int a_bonus = 0;
  int b_bonus = 0;

  void check(Checks& checks, const House& /*rules*/) const {
    checks.between("a", a, 1, most_in_a_question);
    checks.between("b", b, 1, most_in_a_question);
    check_bonus(checks, "a_bonus", a_bonus);
    check_bonus(checks, "b_bonus", b_bonus);
  }

  Measures answer(const House& rules) const {
    const auto a_takes = brawl_odds(rules.tables.fighting, alike(b, b_bonus), a);
    const auto b_takes = brawl_odds(rules.tables.fighting, alike(a, a_bonus), b);
    return {a_takes.map(&Blows::killed).measure("a_killed"), a_takes.map(&Blows::fled).measure("a_fled"),
            b_takes.map(&Blows::killed).measure("b_killed"), b_takes.map(&Blows::fled).measure("b_fled"),
            a_takes.map(&Blows::losses).join(b_takes.map(&Blows::losses), worse_off).measure("tests_nerve")};
  }
};
GRAPESHOT_FIELDS(BrawlQuestion, a, b, a_bonus, b_bonus)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {
      {"move", "How far a crew goes", "troops=pirates rough=1 shoots=0", answer_question<House, MoveQuestion>},
      {"shoot", "What a volley does to a crew", "weapon=musket range=5.5 shooters=3",
       answer_question<House, ShootQuestion>},
      {"duel", "One round between two Characters", "a_bonus=1 b_bonus=0", answer_question<House, DuelQuestion>},
      {"hero", "A Character against up to four dogs", "dogs=3 hero_bonus=1 dog_bonus=0",
       answer_question<House, HeroQuestion>},
      {"brawl", "Dogs against dogs", "a=8 b=6 a_bonus=0 b_bonus=1", answer_question<House, BrawlQuestion>},
  };
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::ashore
