#include "games/morvalistan/rule_set.hpp"

#include "games/morvalistan/game.hpp"
#include "games/morvalistan/odds_questions.hpp"
#include "games/morvalistan/scenario_file.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::morvalistan {
namespace {

Result<Value> written_out(Value document) {
  Checks checks;
  document = with_rosters_filled_in(std::move(document), checks);
  return checks.result().map([&] { return std::move(document); });
}

/// Most figures can swim.
Access access_in(const Value& /*document*/) { return {.crosses_water = true, .own_loot = "items"}; }

}  // namespace

RuleSet rule_set() {
  return {.name = "morvalistan",
          .title = "Morvalistan",
          .blurb =
              "Up to six factions meet on a river, each with private aims. Land from the steamers, cut wood, free "
              "captives, prise out jewels, change sides, and get to the pyramid before the drums stop.",
          .credit =
              "Briefings, rosters and special rules from the Morval Earth site; the core rules, the maps and the "
              "scoring are ours",
          .revision = 2,
          .talk_clause = "C46",
          .scenarios = {"wood-for-the-steamer", "the-rescue", "down-the-river"},
          .options = {{.name = "anarchist", .label = "Deal the anarchist card", .choices = {"false", "true"}}},
          .campaigns = {"up-the-river"},
          .questions = odds_questions(),
          .default_rules = default_rules,
          .load = load,
          .shape = [] { return shape_of(ScenarioFile{}); },
          .written_out = written_out,
          .access = access_in,
          .roster_form = roster_form};
}

}  // namespace grapeshot::morvalistan
