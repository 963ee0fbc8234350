#include "games/muskets/rule_set.hpp"

#include "base/documents.hpp"
#include "driver/driven_scenario.hpp"
#include "games/muskets/steps/steps.hpp"
#include "kit/rules.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::muskets {
namespace {

/// Fast Play Muskets as the driver sees it.
struct Rules {
  using Play = muskets::Play;

  static constexpr auto provides = has::sight | has::follow_terrain;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::attack;
  static constexpr auto& wording = muskets::wording;
  static constexpr auto& referee = muskets::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& sight = sight_of;
  static constexpr auto& names = names_in<Situation>;
  static constexpr auto& outcome = outcome_by_objectives<Situation>;

  static Step first_step() { return BeginGame{}; }

  static std::vector<StandingOrder> standing_orders() {
    return {{std::string{Reaction::question}, "React when an enemy moves or attacks in range", Standing::always}};
  }

  static void follow_terrain(Fixed& fixed) {
    if (fixed.waters) fixed.waters.emplace(fixed.terrain.layout());
    fixed.map_analysis = std::make_shared<MapAnalysis>(fixed.file, fixed.terrain);
  }

  static bool fits(const Fixed& fixed, const State& state) {
    const auto is_sound = [&](const Figure& figure) {
      return figure.side.index() < fixed.file.sides.size() && figure.squad.index() < fixed.file.squads.size() &&
             (!figure.berth || figure.berth->boat.index() < state.boats.size());
    };
    return state.figures.size() == fixed.start.figures.size() + state.newcomers.size() &&
           state.boats.size() == fixed.start.boats.size() && std::ranges::all_of(state.figures, is_sound);
  }
};

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then([](const ScenarioFile& file) {
    const Terrain terrain{file.table};
    const auto waters = file.boats.empty() ? std::nullopt : std::optional{Waters{file.table}};
    return set_out(file, terrain).map([&](const State& start) {
      Fixed fixed{file,
                  terrain,
                  waters,
                  board_of(file),
                  start,
                  figure_names(file),
                  std::make_shared<MapAnalysis>(file, terrain)};
      for (const Figure& figure : start.figures) ++fixed.board.sides[figure.side.index()].figures;
      return scenario_of<Rules>(std::move(fixed));
    });
  });
}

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
      .scenarios = {"the-ford", "river-ambush", "hedgerows", "the-last-bridge"},
      .lesson = "learn-muskets",
      .options = {{.name = "period",
                   .label = "Period",
                   .choices = {"muskets", "ww2"},
                   .words = {"Muskets and swords", "Second World War"}},
                  {.name = "to_hit",
                   .label = "To hit, throw",
                   .choices = {"over", "printed"},
                   .words = {"The number or more", "The number or less, as printed"}},
                  {.name = "reactions",
                   .label = "Reactions go on",
                   .choices = {"until_dead", "until_hit"},
                   .words = {"Until the target is dead", "Until the target is hit"}},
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
