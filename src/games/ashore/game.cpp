#include "games/ashore/game.hpp"

#include "games/ashore/muster.hpp"
#include "games/ashore/show/scene.hpp"
#include "games/ashore/show/words.hpp"
#include "games/ashore/steps/play.hpp"
#include "rules/driver.hpp"

namespace grapeshot::ashore {
namespace {

/// Trouble Ashore as the driver sees it.
struct Rules {
  using Play = ashore::Play;

  static Step first_step() { return BeginGame{}; }
  static Scene scene(const Situation& now) { return scene_of(now); }
  static const Wording& wording() { return ashore::wording(); }

  static std::vector<StandingOrder> standing_orders() {
    return {{std::string{ReturnFire::question}, "Shoot back when shot at or charged", Standing::always},
            {std::string{Retreat::question}, "Stop in cover when retreating", Standing::always}};
  }

  static std::optional<Outcome> outcome(const Situation& now) {
    if (!now.state.progress.ending) return std::nullopt;
    return outcome_of(now.fixed.file, now.state.progress, census_of(now));
  }

  static Names names(const Situation& now) {
    return {[now](FigureId id) { return now.name(id); }, [now](CrewId id) { return now.name(id); },
            [now](SideId id) { return now.fixed.file.sides[id.index()].name; }};
  }

  static Result<Ruling> plan_ruling(const Situation& now, const Ruling& ruling) {
    return ashore::plan_ruling(now, ruling);
  }
  static void carry_out_ruling(Play& play, const Ruling& ruling) { ashore::carry_out_ruling(play, ruling); }

  static bool fits(const Fixed& fixed, const State& state) {
    const State& start = fixed.start;
    const auto has_a_crew = [&](const Figure& figure) {
      return figure.side.index() < fixed.file.sides.size() &&
             std::max(figure.crew, figure.born_to).index() < start.crews.size();
    };
    return state.crews.size() == start.crews.size() && state.deck.size() == start.deck.size() &&
           state.chits.size() == start.chits.size() && state.progress.things.size() == start.progress.things.size() &&
           std::ranges::all_of(state.figures, has_a_crew);
  }
};

}  // namespace

Result<ScenarioPtr> load(const Value& document) {
  const auto file = read_scenario(document);
  if (!file) return refuse(file.error());
  const Terrain terrain{file->table};
  const auto start = set_out(*file, terrain);
  if (!start) return refuse(start.error());
  Board board = board_of(*file);
  for (const Figure& figure : start->figures) ++board.sides[figure.side.index()].figures;
  return std::make_shared<const DrivenScenario<Rules>>(Fixed{*file, terrain, board, *start, Worth{file->tables}});
}

}  // namespace grapeshot::ashore
