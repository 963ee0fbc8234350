#include "games/treasure/rule_set.hpp"

#include <fmt/core.h>

#include "games/treasure/game.hpp"
#include "games/treasure/resolve/rolls.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::treasure {
namespace {

using House = HouseRules<Options, Tables>;

constexpr int most_attackers = 12;

std::vector<MeasureOdds> toll_measures(const Attack& attack) {
  const Odds<Toll> odds = attack_odds(attack);
  return {odds.map(&Toll::casualties).measure("casualties"), odds.map(&Toll::fatigue).measure("fatigue")};
}

struct DigQuestion {
  static std::vector<MeasureOdds> answer(const House& rules) { return {dig_odds(rules.options).measure("result")}; }
};
GRAPESHOT_FIELDS(DigQuestion)

struct FightQuestion {
  static constexpr std::array required{"unit", "target"};

  Troops unit = Troops::corsarios;
  std::optional<int> models;  ///< By default, a whole unit.
  Troops target = Troops::corsarios;

  int attackers(const House& rules) const { return models.value_or(rules.tables.unit_models); }
  void check(Checks& checks, const House& rules) const {
    checks.between("models", attackers(rules), 1, most_attackers);
  }

  std::vector<MeasureOdds> answer(const House& rules) const {
    return toll_measures(fighting(rules.tables, unit, attackers(rules), target, rules.tables.unit_models));
  }
};
GRAPESHOT_FIELDS(FightQuestion, unit, models, target)

struct ShootQuestion {
  static constexpr std::array required{"unit", "range", "target"};

  Troops unit = Troops::corsarios;
  std::optional<int> models;
  Length range;
  Troops target = Troops::corsarios;
  Ground ground = Ground::open;

  Shot shot(const House& rules) const {
    return {unit, models.value_or(rules.tables.unit_models), range, target, ground};
  }

  void check(Checks& checks, const House& rules) const {
    const Weapon weapon = rules.tables.profiles[unit].weapon;
    const Length reach = rules.tables.ranges[weapon];
    checks.between("models", shot(rules).models, 1, most_attackers);
    checks.that(range <= reach, "range",
                fmt::format("out of range: the {} reaches {} inches", name_of(weapon), reach.stored()));
    checks.between("range", range, 0_in, reach);
  }

  std::vector<MeasureOdds> answer(const House& rules) const {
    return toll_measures(shooting({rules.options, rules.tables}, shot(rules), rules.tables.unit_models));
  }
};
GRAPESHOT_FIELDS(ShootQuestion, unit, models, range, target, ground)

}  // namespace

RuleSet rule_set() {
  return {
      .name = "treasure",
      .title = "Treasure Island",
      .blurb =
          "Two to six crews play secret cards, wade ashore, dig, and rob one another on the way home. The easiest to "
          "learn. Unofficial: the core rules and the profiles are ours.",
      .credit =
          "An unofficial version of Tim’s teaching scenario for Blood & Plunder. The core rules and the profiles are "
          "ours, not Firelock Games’",
      .revision = 1,
      .talk_clause = "I32",
      .scenarios = {"treasure-island", "uncharted-isles"},
      .options = {{.name = "players", .label = "Players", .choices = {"2", "3", "4", "5", "6"}},
                  {.name = "rounds", .label = "Rounds", .choices = {"6", "7", "8"}},
                  {.name = "water_saves", .label = "Saves in the water", .choices = {"profile", "open"}},
                  {.name = "dig_four", .label = "Digging, a 4 finds", .choices = {"locals", "small"}}},
      .open_tables = {{.name = "profiles",
                       .label = "Profiles",
                       .note = "These numbers are ours, not the publisher’s. If you own the book, type in its own."}},
      .questions = {{"dig", "What digging at a marker finds", "", answer_question<House, DigQuestion>},
                    {"shoot", "What a volley does to a fresh unit",
                     "unit=freebooters range=9 target=marineros ground=cover", answer_question<House, ShootQuestion>},
                    {"fight", "What a fight action does to a fresh unit", "unit=marins models=3 target=corsarios",
                     answer_question<House, FightQuestion>}},
      .default_rules = [] { return to_value(House{.tables = default_tables()}); },
      .load = load,
  };
}

}  // namespace grapeshot::treasure
