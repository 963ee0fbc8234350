#include "games/muskets/rule_set.hpp"

#include <fmt/core.h>

#include "games/muskets/game.hpp"
#include "games/muskets/resolve/chances.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::muskets {
namespace {

using House = HouseRules<Options, Tables>;

constexpr int most_supporters = 100;

struct AttackQuestion : Attack {
  static constexpr std::array required{"weapon", "range"};

  void check(Checks& checks, const House& rules) const {
    const Length reach = reach_of({rules.options, rules.tables}, weapon);
    checks.that(range <= reach, "range",
                fmt::format("out of range: the {} reaches {} inches", name_of(weapon), reach.stored()));
    checks.between("range", range, 0_in, reach);
    checks.between("supporters", supporters, 0, most_supporters);
  }

  std::vector<MeasureOdds> answer(const House& rules) const {
    const Book book{rules.options, rules.tables};
    return {attack_odds(book, needs(book, *this)).map(&Blow::harm).measure("result")};
  }
};
GRAPESHOT_FIELDS_AFTER(Attack, AttackQuestion)

struct RallyQuestion {
  static std::vector<MeasureOdds> answer(const House& rules) { return {rally_odds(rules.tables).measure("result")}; }
};
GRAPESHOT_FIELDS(RallyQuestion)

}  // namespace

RuleSet rule_set() {
  return {
      .name = "muskets",
      .title = "Fast Play Muskets",
      .blurb =
          "Act with one figure after another, until anybody throws a double and the turn flips. Whoever moves or "
          "shoots draws fire, so gather out of sight and go in together.",
      .credit = "Rules by MustPlayThat, on The Wargames Website forum",
      .revision = 1,
      .talk_clause = "M23",
      .scenarios = {"the-ford", "river-ambush", "hedgerows"},
      .options = {{.name = "period", .label = "Period", .choices = {"muskets", "ww2"}},
                  {.name = "to_hit", .label = "Reading of the to-hit table", .choices = {"over", "printed"}},
                  {.name = "reactions", .label = "Reactions go on", .choices = {"until_dead", "until_hit"}},
                  {.name = "attack_once_per_turn",
                   .label = "A figure attacks only once in a turn",
                   .choices = {"false", "true"}}},
      .questions = {{"attack", "What one attack does", "weapon=musket range=9 cover=1 supporters=3",
                     answer_question<House, AttackQuestion>},
                    {"rally", "A suppressed figure’s attempt to rally", "", answer_question<House, RallyQuestion>}},
      .default_rules = [] { return to_value(House{.tables = default_tables()}); },
      .load = load,
  };
}

}  // namespace grapeshot::muskets
