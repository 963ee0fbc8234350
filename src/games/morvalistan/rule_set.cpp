#include "games/morvalistan/rule_set.hpp"

#include "games/morvalistan/game.hpp"
#include "games/morvalistan/odds_questions.hpp"

namespace grapeshot::morvalistan {

RuleSet rule_set() {
  return {.name = "morvalistan",
          .title = "Morvalistan",
          .blurb =
              "Up to six factions meet on a river, each with private aims. Land from the steamers, cut wood, free "
              "captives, prise out jewels, change sides, and get to the pyramid before the drums stop.",
          .credit =
              "Briefings, rosters and special rules from the Morval Earth site; the core rules, the maps and the "
              "scoring are ours",
          .revision = 1,
          .talk_clause = "C46",
          .figures_swim = true,
          .scenarios = {"wood-for-the-steamer", "the-rescue", "down-the-river"},
          .options = {{.name = "anarchist", .label = "Deal the anarchist card", .choices = {"false", "true"}}},
          .campaigns = {"up-the-river"},
          .questions = odds_questions(),
          .default_rules = default_rules,
          .load = load};
}

}  // namespace grapeshot::morvalistan
