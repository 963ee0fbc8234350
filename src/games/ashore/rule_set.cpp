#include "games/ashore/rule_set.hpp"

#include "games/ashore/game.hpp"
#include "games/ashore/odds_questions.hpp"
#include "games/ashore/scenario_file.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::ashore {

RuleSet rule_set() {
  const std::vector<std::string> yes_or_no{"false", "true"};
  return {
      .name = "ashore",
      .title = "Trouble Ashore",
      .blurb =
          "Pirate crews brawl as their cards come up, until the joker ends the round. Captains duel, draw wounds "
          "from a hat, and make speeches to whip up Pirate Fury.",
      .credit = "Rules by Howard Whitehouse, HMGS Mid-South Dispatch, June 2000",
      .revision = 2,
      .talk_clause = "A27",
      .scenarios = {"tavern-brawl", "buried-gold", "sack-of-the-port"},
      .options = {{.name = "rolled_crews", .label = "Roll up the pirate crews", .choices = yes_or_no},
                  {.name = "bottles", .label = "Those without a gun throw bottles and stones", .choices = yes_or_no},
                  {.name = "advantages_stack", .label = "Advantages add up", .choices = yes_or_no},
                  {.name = "chits_replaced", .label = "A drawn chit goes back in the hat", .choices = yes_or_no},
                  {.name = "fury_vote",
                   .label = "Other people vote on a speech",
                   .choices = {"two_or_more", "always", "never"}}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
      .shape = [] { return shape_of(ScenarioFile{}); },
      .roster_form = roster_form,
  };
}

}  // namespace grapeshot::ashore
