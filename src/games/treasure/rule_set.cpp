#include "games/treasure/rule_set.hpp"

#include "games/treasure/game.hpp"
#include "games/treasure/odds_questions.hpp"
#include "games/treasure/scenario_file.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::treasure {
namespace {

Access access_in(const Value& document) {
  const Value* uncharted = document.find("uncharted");
  return {.uncharted = uncharted != nullptr && from_value<bool>(*uncharted).value_or(true),
          .crosses_water = document.find("longboat") != nullptr};
}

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
      .options = {{.name = "players", .label = "Players", .choices = {"2", "3", "4", "5", "6"}, .changes_sides = true},
                  {.name = "rounds", .label = "Rounds", .choices = {"6", "7", "8"}},
                  {.name = "water_saves", .label = "Saves in the water", .choices = {"profile", "open"}},
                  {.name = "dig_four", .label = "Digging, a 4 finds", .choices = {"locals", "small"}}},
      .open_tables = {{.name = "profiles",
                       .label = "Profiles",
                       .note = "These numbers are ours, not the publisher’s. If you own the book, type in its own."}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
      .shape = [] { return shape_of(ScenarioFile{}); },
      .access = access_in,
      .roster_form = roster_form,
  };
}

}  // namespace grapeshot::treasure
