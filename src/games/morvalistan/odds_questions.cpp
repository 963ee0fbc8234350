#include "games/morvalistan/odds_questions.hpp"

#include <fmt/core.h>

#include "games/morvalistan/resolve/chances.hpp"
#include "games/morvalistan/resolve/labour.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::morvalistan {
namespace {

using House = HouseRules<Options, Tables>;
using Measures = std::vector<MeasureOdds>;

constexpr int largest_asked = 100;
/// C9
constexpr int shield_strength = 4;

Victim body_of(int wound_on, bool shield) { return {wound_on, shield ? shield_strength : 0}; }

void check_in_range(Checks& checks, std::string_view weapon, Length range, const ByBand<Length>& ranges) {
  checks.that(range <= reach_of(ranges), "range",
              fmt::format("out of range: the {} reaches {} inches", weapon, reach_of(ranges).stored()));
  checks.between("range", range, 0_in, reach_of(ranges));
}

struct ShootQuestion {
  static constexpr std::array required{"weapon", "range"};

  Firearm weapon = Firearm::rifle;
  Length range;
  int bonus = 0;
  bool cover = false;
  int wound_on = 1;
  bool shield = false;

  void check(Checks& checks, const House& rules) const {
    check_in_range(checks, name_of(weapon), range, rules.tables.firearms[weapon].ranges);
    checks.between("bonus", bonus, -largest_asked, largest_asked);
    checks.between("wound_on", wound_on, 1, largest_asked);
  }

  Measures answer(const House& rules) const {
    return {shot_odds(rules.tables, {.weapon = weapon, .range = range, .bonus = bonus, .cover = cover},
                      body_of(wound_on, shield))
                .measure("result")};
  }
};
GRAPESHOT_FIELDS(ShootQuestion, weapon, range, bonus, cover, wound_on, shield)

struct MeleeQuestion {
  static constexpr std::array required{"a_weapon", "b_weapon"};

  Blade a_weapon = Blade::sword, b_weapon = Blade::sword;
  int a_bonus = 0, b_bonus = 0;
  int a_wound_on = 1, b_wound_on = 1;
  bool a_shield = false, b_shield = false;
  bool first_round = false;

  void check(Checks& checks, const House& /*rules*/) const {
    checks.between("a_bonus", a_bonus, -largest_asked, largest_asked);
    checks.between("b_bonus", b_bonus, -largest_asked, largest_asked);
    checks.between("a_wound_on", a_wound_on, 1, largest_asked);
    checks.between("b_wound_on", b_wound_on, 1, largest_asked);
  }

  Measures answer(const House& rules) const {
    const Fighter a{a_weapon, a_bonus, body_of(a_wound_on, a_shield)};
    const Fighter b{b_weapon, b_bonus, body_of(b_wound_on, b_shield)};
    const Odds<Exchange> odds = duel_odds(rules.tables, {{a, b}, first_round});
    return {odds.map(&Exchange::a).measure("a"), odds.map(&Exchange::b).measure("b")};
  }
};
GRAPESHOT_FIELDS(MeleeQuestion, a_weapon, a_bonus, a_wound_on, a_shield, b_weapon, b_bonus, b_wound_on, b_shield,
                 first_round)

struct BurstsQuestion {
  static constexpr std::array required{"gun", "range"};

  MachineGun gun = MachineGun::gatling;
  Length range;
  int bursts = 1;

  void check(Checks& checks, const House& rules) const {
    check_in_range(checks, name_of(gun), range, rules.tables.machine_guns[gun].ranges);
    checks.between("bursts", bursts, 1, rules.tables.machine_guns[gun].bursts);
  }

  Measures answer(const House& rules) const {
    const Odds<Raking> odds = burst_odds(rules.tables.machine_guns[gun], range, bursts);
    return {odds.map(&Raking::hits).measure("hits"),
            odds.map([](const Raking& it) { return it.jams ? 1 : 0; }).measure("jams")};
  }
};
GRAPESHOT_FIELDS(BurstsQuestion, gun, range, bursts)

struct HealQuestion {
  static constexpr std::array required{"state"};

  Health state = Health::wounded;

  void check(Checks& checks, const House& /*rules*/) const {
    checks.that(state != Health::unhurt, "state", "there is nothing to heal; it may be wounded, crippled or dead");
  }

  Measures answer(const House& rules) const {
    return {Odds<Health>::of([&](Dice& dice) {
              return roll_healing(rules.tables.wounds, state, {}, dice).left;
            }).measure("result")};
  }
};
GRAPESHOT_FIELDS(HealQuestion, state)

struct FateQuestion {
  static constexpr std::array required{"hit"};

  Health hit = Health::dead;
  int stars = 0;

  void check(Checks& checks, const House& rules) const {
    checks.that(hit >= Health::crippled, "hit", "fate is tried only against a hit that is crippled or dead");
    checks.that(stars == 0 || stars == rules.tables.wounds.fate_stars, "stars",
                fmt::format("he spends 0 or {}", rules.tables.wounds.fate_stars));
  }

  Measures answer(const House& rules) const {
    return {fate_odds(rules.tables.wounds, {.hit = hit}, stars > 0).measure("result")};
  }
};
GRAPESHOT_FIELDS(FateQuestion, hit, stars)

struct FireQuestion {
  int fires = 1;
  int fighters = 0;

  void check(Checks& checks, const House& /*rules*/) const {
    checks.between("fires", fires, 1, largest_asked);
    checks.between("fighters", fighters, 0, largest_asked);
  }

  Measures answer(const House& /*rules*/) const {
    return {Odds<int>::of([&](Dice& dice) { return resolve_fire(fires, fighters, {}, dice).fires; }).measure("fires")};
  }
};
GRAPESHOT_FIELDS(FireQuestion, fires, fighters)

struct EscapeQuestion {
  static constexpr std::array required{"speed"};

  int captives = 1;
  Length speed;

  void check(Checks& checks, const House& /*rules*/) const {
    checks.between("captives", captives, 1, largest_asked);
    checks.between("speed", speed, 0_in, Length::from_inches(largest_asked));
  }

  Measures answer(const House& rules) const {
    const int limit = escapes_on(rules.tables.tasks, captives, speed);
    const auto escaped = [&](Dice& dice) {
      return static_cast<int>(
          std::ranges::count_if(roll_escapes(captives, limit, dice), [&](int face) { return face <= limit; }));
    };
    return {Odds<int>::of(escaped).measure("escaped")};
  }
};
GRAPESHOT_FIELDS(EscapeQuestion, captives, speed)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {{"shoot", "What one shot does, before fate", "weapon=rifle range=12 bonus=1 cover=1 wound_on=2",
           answer_question<House, ShootQuestion>},
          {"melee", "One round between two figures, before fate",
           "a_weapon=sword a_bonus=2 a_wound_on=4 b_weapon=spear b_shield=1 first_round=1",
           answer_question<House, MeleeQuestion>},
          {"bursts", "A machine gun’s hits, and whether it jams", "gun=gatling range=15 bursts=3",
           answer_question<House, BurstsQuestion>},
          {"heal", "One attempt to heal a named character", "state=crippled", answer_question<House, HealQuestion>},
          {"fate", "What fate leaves of a hit on a player character", "hit=dead stars=3",
           answer_question<House, FateQuestion>},
          {"fire", "A building’s fires after one turn", "fires=2 fighters=3", answer_question<House, FireQuestion>},
          {"escape", "How many of one escort’s captives escape in a turn", "captives=6 speed=5",
           answer_question<House, EscapeQuestion>}};
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::morvalistan
