#include "games/riverbluff/game.hpp"

#include "games/riverbluff/muster.hpp"
#include "games/riverbluff/show/scene.hpp"
#include "games/riverbluff/show/words.hpp"
#include "games/riverbluff/steps/play.hpp"
#include "rules/driver.hpp"

namespace grapeshot::riverbluff {
namespace {

/// Riverbluff as the driver sees it.
struct Rules {
  using Play = riverbluff::Play;

  static Step first_step() { return BeginGame{}; }
  static std::vector<StandingOrder> standing_orders() { return {}; }
  static const Wording& wording() { return riverbluff::wording(); }
  static Scene scene(const Situation& now) { return scene_of(now); }

  static Names names(const Situation& now) {
    return {.figure = [now](FigureId id) { return now.name(id); },
            .side = [now](SideId id) { return now.fixed.file.sides[id.index()].name; }};
  }

  static std::optional<Outcome> outcome(const Situation& now) {
    const Progress& progress = now.state.progress;
    return progress.ending ? std::optional{outcome_of(now.fixed.file, progress, census_of(now))} : std::nullopt;
  }

  static Result<Ruling> plan_ruling(const Situation& now, const Ruling& ruling) {
    return riverbluff::plan_ruling(now, ruling);
  }
  static void carry_out_ruling(Play& play, const Ruling& ruling) { riverbluff::carry_out_ruling(play, ruling); }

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

}  // namespace

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then(muster).map(
      [](Fixed fixed) -> ScenarioPtr { return std::make_shared<const DrivenScenario<Rules>>(std::move(fixed)); });
}

}  // namespace grapeshot::riverbluff
