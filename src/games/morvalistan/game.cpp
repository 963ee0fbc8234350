#include "games/morvalistan/game.hpp"

#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/muster.hpp"
#include "games/morvalistan/show/scene.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/soundness.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "kit/rules.hpp"
#include "rules/driver.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Morvalistan as the driver sees it.
struct Rules {
  using Play = morvalistan::Play;

  static constexpr auto provides = has::secrets | has::has_use;
  static constexpr auto verbs = verb::all;
  static constexpr Verb attack_verb = verb::shoot;
  static constexpr auto& wording = morvalistan::wording;
  static constexpr auto& referee = morvalistan::referee;
  static constexpr auto& scene = scene_of;
  static constexpr auto& names = names_in<Situation>;

  static Step first_step() { return BeginGame{}; }
  /// Others' aims and unseen figures are not guessed at. A figure that the seat has spotted is known to its own side
  /// too.
  static void guess_secrets(const Fixed& /*fixed*/, State& view, Dice& /*dice*/) {
    for (Figure& figure : view.figures) figure.seen_by |= only(figure.side);
  }
  static bool fits(const Fixed& fixed, const State& state) { return belongs_to(fixed, state); }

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

  static bool has_use(const Situation& now, SideId side, std::string_view question) {
    return question != PlayAnarchist::card || now.state.card == side;
  }

  static std::optional<Outcome> outcome(const Situation& now) {
    return now.state.progress.ending ? std::optional{outcome_of(now)} : std::nullopt;
  }
};

}  // namespace

Result<ScenarioPtr> load(const Value& document) {
  return read_scenario(document).and_then(muster).map(scenario_of<Rules>);
}

}  // namespace grapeshot::morvalistan
