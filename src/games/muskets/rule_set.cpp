#include "games/muskets/rule_set.hpp"

#include "base/documents.hpp"
#include "games/muskets/scenario_file.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::muskets {
namespace {

Access access_in(const Value& document) { return {.crosses_water = !list_in(document, "boats").empty()}; }

}  // namespace

RuleSet rule_set() {
  return {
      .name = "muskets",
      .title = "Fast Play Muskets",
      .blurb =
          "Act with one figure after another, until anybody throws a double and the turn flips. Whoever moves or "
          "shoots draws fire, so gather out of sight and go in together.",
      .credit = "Rules by MustPlayThat, on The Wargames Website forum",
      .revision = 2,
      .talk_clause = "M23",
      .scenarios = {"the-ford", "river-ambush", "hedgerows"},
      .options = {{.name = "period", .label = "Period", .choices = {"muskets", "ww2"}},
                  {.name = "to_hit", .label = "Reading of the to-hit table", .choices = {"over", "printed"}},
                  {.name = "reactions", .label = "Reactions go on", .choices = {"until_dead", "until_hit"}},
                  {.name = "attack_once_per_turn",
                   .label = "A figure attacks only once in a turn",
                   .choices = {"false", "true"}}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
      .shape = [] { return shape_of(ScenarioFile{}); },
      .access = access_in,
      .roster_form = roster_form,
  };
}

}  // namespace grapeshot::muskets
