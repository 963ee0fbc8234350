#include "games/ashore/rule_set.hpp"

#include "driver/driven_scenario.hpp"
#include "games/ashore/setting_out.hpp"
#include "games/ashore/show/scene.hpp"
#include "games/ashore/show/words.hpp"
#include "games/ashore/steps/play.hpp"
#include "kit/rules.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"
#include "scenario/characters.hpp"

namespace grapeshot::ashore {
namespace {

/// Trouble Ashore as the driver sees it.
struct Rules {
  using Play = ashore::Play;

  static constexpr auto provides = has::sight;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::shoot;
  static constexpr auto& wording = ashore::wording;
  static constexpr auto& referee = ashore::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& sight = sight_of;
  static constexpr auto& names = names_in<Situation>;

  /// T31: a Character who surrenders or is left behind is lost for this game, but lives to fight the next.
  static std::optional<Outcome> outcome(const Situation& now) {
    auto outcome = outcome_by_objectives(now);
    if (!outcome || !now.fixed.file.campaign) return outcome;
    Census census = census_of(now);
    for (std::size_t i = 0; i < now.state.crews.size(); ++i) {
      const Status status = now.state.figures[i].status;
      census.figures[i].alive = status != Status::dead && status != Status::removed;
    }
    outcome->characters = characters_in(now.fixed.file, census);
    return outcome;
  }

  static Step first_step() { return BeginGame{}; }

  static std::vector<StandingOrder> standing_orders() {
    return {{std::string{ReturnFire::question}, "Shoot back when shot at or charged", Standing::always},
            {std::string{Retreat::question}, "Stop in cover when retreating", Standing::always},
            {std::string{PassingFire::question}, "Shoot at an enemy in range as its card ends", Standing::always}};
  }

  static bool fits(const Fixed& fixed, const State& state) {
    const State& start = fixed.start;
    const auto has_a_crew = [&](const Figure& figure) {
      return figure.side.index() < fixed.file.sides.size() &&
             std::max(figure.crew, figure.born_to).index() < start.crews.size();
    };
    return state.crews.size() == start.crews.size() && state.deck.size() == start.deck.size() &&
           state.chits.size() == start.chits.size() && std::ranges::all_of(state.figures, has_a_crew);
  }
};

Result<ScenarioPtr> load(const Value& document) {
  const auto file = read_scenario(document);
  if (!file) return refuse(file.error());
  const Terrain terrain{file->table};
  const auto start = set_out(*file, terrain);
  if (!start) return refuse(start.error());
  Board board = board_of(*file);
  for (const Figure& figure : start->figures) ++board.sides[figure.side.index()].figures;
  return std::make_shared<const DrivenScenario<Rules>>(
      Fixed{*file, terrain, board, *start, AttackValues{file->tables}});
}

}  // namespace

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
      .scenarios = {"tavern-brawl", "buried-gold", "sack-of-the-port", "governors-daughter", "dead-mans-parrot",
                    "three-bearings", "the-sugar-mill", "teagues-hoard"},
      .lesson = "learn-ashore",
      .options = {{.name = "rolled_crews", .label = "Roll up the pirate crews", .choices = yes_or_no},
                  {.name = "bottles", .label = "Those without a gun throw bottles and stones", .choices = yes_or_no},
                  {.name = "advantages_stack", .label = "Advantages add up", .choices = yes_or_no},
                  {.name = "chits_replaced", .label = "A drawn chit goes back in the hat", .choices = yes_or_no},
                  {.name = "fury_vote",
                   .label = "Other people vote on a speech",
                   .choices = {"two_or_more", "always", "never"},
                   .words = {"With two or more people", "Always", "Never"}}},
      .questions = odds_questions(),
      .default_rules = default_rules,
      .load = load,
      .shape = [] { return shape_of(ScenarioFile{}); },
      .roster_form = roster_form,
  };
}

}  // namespace grapeshot::ashore
