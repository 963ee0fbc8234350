#include "games/riverbluff/rule_set.hpp"

#include "driver/driven_scenario.hpp"
#include "games/riverbluff/show/show.hpp"
#include "games/riverbluff/steps/steps.hpp"
#include "kit/rules.hpp"
#include "rosters/form.hpp"
#include "rules/shape.hpp"

namespace grapeshot::riverbluff {
namespace {

/// Riverbluff as the driver sees it.
struct Rules {
  using Play = riverbluff::Play;

  static constexpr auto provides = has::sight | has::follow_terrain;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::shoot;
  static constexpr auto& wording = riverbluff::wording;
  static constexpr auto& referee = riverbluff::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& sight = sight_of;
  static constexpr auto& names = names_in<Situation>;
  static constexpr auto& outcome = outcome_by_objectives<Situation>;

  static Step first_step() { return BeginGame{}; }
  static std::vector<StandingOrder> standing_orders() { return {}; }

  static void follow_terrain(Fixed& fixed) { fixed.waters = Waters{fixed.terrain.layout()}; }

  static bool fits(const Fixed& fixed, const State& state) {
    const auto guns = [](const Vessel& vessel) { return vessel.guns.size(); };
    const auto is_side = [&](SideId side) { return side.index() < fixed.file.sides.size(); };
    const auto is_vessel = [&](VesselId vessel) { return vessel.index() < fixed.builds.size(); };
    const auto is_place = [&](const std::optional<DeckPosition>& berth) {
      return !berth || (is_vessel(berth->vessel) && berth->place < fixed.builds[berth->vessel.index()].places.size());
    };
    const auto joins_vessels = [&](const Lines& lines) { return std::ranges::all_of(lines, is_vessel); };
    const auto has_a_crew = [&](const Profile& profile) { return profile.crew.index() < fixed.file.crews.size(); };
    return state.figures.size() == fixed.profiles.size() + state.newcomers.size() &&
           std::ranges::all_of(state.newcomers, has_a_crew) && state.stowage.size() == fixed.file.things.size() &&
           state.progress.things.size() == state.stowage.size() &&
           std::ranges::equal(state.vessels, fixed.start.vessels, {}, guns, guns) &&
           std::ranges::all_of(state.figures, is_place, &Figure::berth) &&
           std::ranges::all_of(state.stowage, is_place) && std::ranges::all_of(state.grapples, joins_vessels) &&
           std::ranges::all_of(state.figures, is_side, &Figure::side) &&
           std::ranges::all_of(state.vessels, is_side, &Vessel::side) &&
           std::ranges::all_of(state.initiative, is_side) && is_side(state.acting);
  }
};

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then(set_out).map(scenario_of<Rules>);
}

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
      .scenarios = {"ship-duel", "treasure-galleon", "harbour-raid", "break-the-boom"},
      .lesson = "learn-riverbluff",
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
