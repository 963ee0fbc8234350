#include "games/riverbluff/rule_set.hpp"

#include "games/riverbluff/game.hpp"
#include "games/riverbluff/odds_questions.hpp"

namespace grapeshot::riverbluff {

RuleSet rule_set() {
  return {
      .name = "riverbluff",
      .title = "Riverbluff Ship Actions",
      .blurb =
          "Sail a ship with its crew standing on the deck. Fire high to shred sails or low to sink her, then grapple, "
          "board, and row ashore for the loot.",
      .credit = "Rules by the Riverbluff Irregulars of Memphis, MWAN 111, 2001",
      .revision = 1,
      .talk_clause = "R3",
      .figures_swim = true,
      .scenarios = {"ship-duel", "treasure-galleon", "harbour-raid"},
      .options = {{.name = "simultaneous_fire",
                   .label = "Losses count only when all have fired",
                   .choices = {"false", "true"}}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
  };
}

}  // namespace grapeshot::riverbluff
