#include "games/riverbluff/rule_set.hpp"

#include "games/riverbluff/game.hpp"
#include "games/riverbluff/odds_questions.hpp"
#include "games/riverbluff/scenario_file.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::riverbluff {
namespace {

/// Anybody can swim.
Access access_in(const Value& /*document*/) { return {.crosses_water = true}; }

}  // namespace

RuleSet rule_set() {
  return {
      .name = "riverbluff",
      .title = "Riverbluff Ship Actions",
      .blurb =
          "Sail a ship with its crew standing on the deck. Fire high to shred sails or low to sink her, then grapple, "
          "board, and row ashore for the loot.",
      .credit = "Rules by the Riverbluff Irregulars of Memphis, MWAN 111, 2001",
      .revision = 2,
      .talk_clause = "R3",
      .scenarios = {"ship-duel", "treasure-galleon", "harbour-raid"},
      .options = {{.name = "simultaneous_fire",
                   .label = "Losses count only when all have fired",
                   .choices = {"false", "true"}}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
      .shape = [] { return shape_of(ScenarioFile{}); },
      .access = access_in,
      .roster_form = roster_form,
  };
}

}  // namespace grapeshot::riverbluff
