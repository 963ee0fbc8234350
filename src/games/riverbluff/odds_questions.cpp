#include "games/riverbluff/odds_questions.hpp"

#include <fmt/core.h>

#include "games/riverbluff/resolve/melee.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::riverbluff {
namespace {

using Measures = std::vector<MeasureOdds>;
using House = HouseRules<Options, Tables>;

constexpr int most_firing = 40;
constexpr int most_attackers = 12;
constexpr int most_bonus = 20;

void check_range(Checks& checks, Length range, Length reach) {
  checks.that(range <= reach, "range",
              fmt::format("{} inches is out of range, which is {}", range.stored(), reach.stored()));
  checks.between("range", range, 0_in, reach);
}

GRAPESHOT_ENUM(Target, ship, boat)

struct CannonQuestion {
  static constexpr std::array required{"gun", "range", "aim"};

  GunKind gun = GunKind::light;
  int guns = 1;
  Length range;
  Elevation aim = Elevation::low;
  Target target = Target::ship;

  void check(Checks& checks, const House& rules) const {
    check_range(checks, range, rules.tables.guns[gun].range);
    checks.between("guns", guns, 1, most_firing);
  }

  Measures answer(const House& rules) const {
    const Mark mark = target == Target::boat ? Mark::boat : Mark::ship;
    const std::vector shots(static_cast<std::size_t>(guns), to_hit(rules.tables, gun, range, mark));
    const auto measure = [&](int Harm::* part, const char* name) {
      return harm_odds(rules.tables.cannon, shots, elevation_at(mark, aim), part).measure(name);
    };
    return {measure(&Harm::crew, "crew"), measure(&Harm::half_sails, "half_sails"), measure(&Harm::hull, "hull"),
            measure(&Harm::guns, "guns")};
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

  void check(Checks& checks, const House& rules) const {
    checks.that(rules.tables.weapons[weapon].dice > 0, "weapon", fmt::format("a {} does not shoot", name_of(weapon)));
    check_range(checks, range, rules.tables.weapons[weapon].range);
    checks.between("shooters", shooters, 1, most_firing);
  }

  Measures answer(const House& rules) const {
    const ToHit shot = to_hit(rules.tables, weapon, troops, range, cover ? Mark::in_cover : Mark::in_the_open);
    return {hit_odds(std::vector(static_cast<std::size_t>(shooters), shot)).measure("killed")};
  }
};
GRAPESHOT_FIELDS(SmallArmsQuestion, weapon, troops, range, cover, shooters)

struct MeleeQuestion {
  int a = 1;
  int a_weapons = 1, b_weapons = 1;
  int a_bonus = 0, b_bonus = 0;
  bool a_parries = false, b_parries = false;

  void check(Checks& checks, const House& rules) const {
    checks.between("a", a, 1, most_attackers);
    checks.between("a_weapons", a_weapons, 1, rules.tables.melee.most_dice);
    checks.between("b_weapons", b_weapons, 1, rules.tables.melee.most_dice);
    checks.between("a_bonus", a_bonus, -most_bonus, most_bonus);
    checks.between("b_bonus", b_bonus, -most_bonus, most_bonus);
  }

  Measures answer(const House& rules) const {
    return {bout_odds(rules.tables.melee, {a_weapons, a_bonus, a_parries}, a, {b_weapons, b_bonus, b_parries})
                .measure("killed")};
  }
};
GRAPESHOT_FIELDS(MeleeQuestion, a, a_weapons, b_weapons, a_bonus, b_bonus, a_parries, b_parries)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {{"cannon", "What a broadside does to a ship or boat", "gun=medium guns=4 range=10 aim=low target=ship",
           answer_question<House, CannonQuestion>},
          {"shoot", "What small arms do to a crowd", "weapon=musket troops=pirates range=5.5 cover=1 shooters=6",
           answer_question<House, SmallArmsQuestion>},
          {"melee", "One or more figures against one",
           "a=2 a_weapons=2 b_weapons=1 a_bonus=0 b_bonus=1 a_parries=1 b_parries=1",
           answer_question<House, MeleeQuestion>}};
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::riverbluff
