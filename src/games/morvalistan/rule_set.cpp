#include "games/morvalistan/rule_set.hpp"

#include "driver/driven_scenario.hpp"
#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/show/scene.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "kit/rules.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Morvalistan as the driver sees it.
struct Rules {
  using Play = morvalistan::Play;

  static constexpr auto provides = has::secrets | has::has_use | has::sight | has::follow_terrain;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::shoot;
  static constexpr auto& wording = morvalistan::wording;
  static constexpr auto& referee = morvalistan::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& sight = sight_of;
  static constexpr auto& fits = belongs_to;
  static constexpr auto& names = names_in<Situation>;

  static Step first_step() { return BeginGame{}; }
  /// Others' aims and unseen figures are not guessed at. It only restores that each side knows of its own figures.
  static void guess_secrets(const Fixed& /*fixed*/, State& view, Dice& /*dice*/) {
    for (Figure& figure : view.figures) figure.seen_by |= only(figure.side);
  }

  static std::vector<StandingOrder> standing_orders() {
    return {{.question = std::string{TryFate::question}, .label = "Spend lucky stars to save your character"},
            {.question = std::string{capture_question},
             .label = "Those whom you corner or catch",
             .words = {"As your aims suggest", "Take them captive", "Do them harm"},
             .secret = true},
            {.question = std::string{PlayAnarchist::card},
             .label = "You hold the anarchist card",
             .words = {"Keep it", "Play it next turn", ""},
             .secret = true}};
  }

  static void follow_terrain(Fixed& fixed) {
    if (fixed.waters) fixed.waters.emplace(fixed.terrain.layout());
  }

  static bool has_use(const Situation& now, SideId side, std::string_view question) {
    return question != PlayAnarchist::card || now.state.card == side;
  }

  static std::optional<Outcome> outcome(const Situation& now) {
    return now.state.progress.ending ? std::optional{outcome_of(now)} : std::nullopt;
  }
};

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then(set_out).map(scenario_of<Rules>);
}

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
          .lesson = "learn-morvalistan",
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
