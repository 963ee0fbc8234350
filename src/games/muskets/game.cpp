#include "games/muskets/rule_set.hpp"
#include "games/muskets/steps/steps.hpp"
#include "kit/rules.hpp"
#include "rules/driver.hpp"

namespace grapeshot::muskets {
namespace {

/// Fast Play Muskets as the driver sees it.
struct Rules {
  using Play = muskets::Play;

  static constexpr auto provides = has::nothing;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::attack;
  static constexpr auto& wording = muskets::wording;
  static constexpr auto& referee = muskets::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& names = names_in<Situation>;
  static constexpr auto& outcome = outcome_by_objectives<Situation>;

  static Step first_step() { return BeginGame{}; }

  static std::vector<StandingOrder> standing_orders() {
    return {{std::string{Reaction::question}, "React when an enemy moves or attacks in range", Standing::always}};
  }

  static bool fits(const Fixed& fixed, const State& state) {
    const auto is_sound = [&](const Figure& figure) {
      return figure.side.index() < 2 && figure.squad.index() < fixed.file.squads.size() &&
             (!figure.berth || figure.berth->boat.index() < state.boats.size());
    };
    return state.figures.size() == fixed.start.figures.size() + state.newcomers.size() &&
           state.boats.size() == fixed.start.boats.size() && state.progress.things.size() == fixed.file.things.size() &&
           std::ranges::all_of(state.figures, is_sound);
  }
};

}  // namespace

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then([](const ScenarioFile& file) {
    const Terrain terrain{file.table};
    const auto waters = file.boats.empty() ? std::nullopt : std::optional{Waters{file.table}};
    return set_out(file, terrain).map([&](const State& start) {
      Fixed fixed{file, terrain, waters, board_of(file), start, figure_names(file), MapAnalysis{file, terrain, start}};
      for (const Figure& figure : start.figures) ++fixed.board.sides[figure.side.index()].figures;
      return scenario_of<Rules>(std::move(fixed));
    });
  });
}

}  // namespace grapeshot::muskets
