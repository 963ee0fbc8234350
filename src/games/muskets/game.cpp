#include "games/muskets/game.hpp"

#include "games/muskets/muster.hpp"
#include "games/muskets/show/scene.hpp"
#include "games/muskets/show/words.hpp"
#include "games/muskets/steps/steps.hpp"
#include "rules/driver.hpp"

namespace grapeshot::muskets {
namespace {

/// Fast Play Muskets as the driver sees it.
struct Rules {
  using Play = muskets::Play;

  static Step first_step() { return BeginGame{}; }
  static const Wording& wording() { return muskets::wording(); }
  static Scene scene(const Situation& now) { return scene_of(now); }

  static Names names(const Situation& now) {
    return {.figure = [now](FigureId id) { return now.name(id); },
            .group = [now](GroupId id) { return now.fixed.file.squads[id.index()].name; },
            .side = [now](SideId id) { return now.name(id); }};
  }

  static std::vector<StandingOrder> standing_orders() {
    return {{std::string{Reaction::question}, "React when an enemy moves or attacks in range", Standing::always}};
  }

  static Result<Ruling> plan_ruling(const Situation& now, const Ruling& ruling) {
    return muskets::plan_ruling(now, ruling);
  }
  static void carry_out_ruling(Play& play, const Ruling& ruling) { muskets::carry_out_ruling(play, ruling); }

  static bool fits(const Fixed& fixed, const State& state) {
    const auto is_sound = [&](const Figure& figure) {
      return figure.side.index() < 2 && figure.squad.index() < fixed.file.squads.size() &&
             (!figure.berth || figure.berth->boat.index() < state.boats.size());
    };
    return state.figures.size() == fixed.start.figures.size() + state.newcomers.size() &&
           state.boats.size() == fixed.start.boats.size() && state.progress.things.size() == fixed.file.things.size() &&
           std::ranges::all_of(state.figures, is_sound);
  }

  static std::optional<Outcome> outcome(const Situation& now) {
    const Progress& progress = now.state.progress;
    return progress.ending ? std::optional{outcome_of(now.fixed.file, progress, census_of(now))} : std::nullopt;
  }
};

}  // namespace

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then([](const ScenarioFile& file) {
    const Terrain terrain{file.table};
    const auto waters = file.boats.empty() ? std::nullopt : std::optional{Waters{file.table}};
    return set_out(file, terrain, waters).map([&](const State& start) -> ScenarioPtr {
      Fixed fixed{file, terrain, waters, board_of(file), start, figure_names(file), MapAnalysis{file, terrain, start}};
      for (const Figure& figure : start.figures) ++fixed.board.sides[figure.side.index()].figures;
      return std::make_shared<const DrivenScenario<Rules>>(std::move(fixed));
    });
  });
}

}  // namespace grapeshot::muskets
