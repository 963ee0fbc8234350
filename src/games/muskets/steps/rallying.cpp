#include <fmt/core.h>

#include "games/muskets/steps/steps.hpp"
#include "rules/show.hpp"

namespace grapeshot::muskets {

void Rally::offer(const Situation& now, Offers& offers) {
  offer_to_each({.verb = verb::rally,
                 .label = "Rally",
                 .hint = "A suppressed figure near a leader may rally, stay down, or give up the fight.",
                 .clause = "M15",
                 .figures = able(now, why_not_rally)},
                offers);
}

void Rally::offer(const Situation& now, Sheet<Play>& sheet) {
  if (able(now, why_not_rally).empty()) return;
  sheet.add_form({.verb = verb::rally, .label = "Rally", .clause = "M15"}, [now](Form& form) {
    const std::string label = fmt::format("Who, within {} of a leader?", to_words(now.tables().near()));
    const Rally rally{ask_figure(form, now, "who", label, able(now, why_not_rally))};
    form.describe([&] { return rally.forecast(now); });
    return [rally](Play& play) { ChooseAction::answer(play, {play.active(), rally}); };
  });
}

Preview Rally::forecast(const Situation& now) const {
  Preview preview{.summary = now.name(figure) + " tries to rally"};
  const auto odds = rally_odds(now.tables());
  add_chance(preview, "Rallies", odds, [](Rallying result) { return result == Rallying::rallies; }, true);
  add_chance(preview, "Out of the fight", odds, [](Rallying result) { return result == Rallying::out; }, false);
  add_risks(now, Odds<Aftermath>::certain({}).join(double_odds(), with_own_throw), preview);
  return preview;
}

void Rally::run(Play& play) const {
  const RallyRoll roll = resolve_rally(play.tables(), play.active(), play.dice);
  Figure& rallier = play.edit(figure);
  rallier.condition.suppressed = roll.result != Rallying::rallies;
  rallier.out = roll.result == Rallying::out;
  play.journal.add(RallyTried{rallier.side, figure, roll.face, roll.result});
  if (rallier.out) {
    note_loss(play, figure, "a failed rally");
    play.drop_load(figure);
  }
  const Faces faces = throw_for_turn(play);
  play.journal.add(ThrownForTurn{rallier.side, faces, play.state.doubled});
}

}  // namespace grapeshot::muskets
