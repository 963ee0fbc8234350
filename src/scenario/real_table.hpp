#pragma once

#include "rules/journal.hpp"
#include "rules/sheet.hpp"
#include "scenario/objectives.hpp"

// What every game asks and says at a real table.
namespace grapeshot {

/// Tells the players what to do with their figures, where the rules would have moved them.
void instruct(Journal& journal, Clause clause, std::optional<SideId> side, std::string text);

/// What is coming to its end. The game always ends with its last round.
enum class Ends : std::uint8_t { round, game, both };

/// T26: the seat whose turn it is to be asked, by itself, about any secret area that pays as this round ends. If one is
/// asked, all are, so that nobody learns whose the secret is. As the game ends there are no more secrets.
std::optional<SideId> next_to_ask_alone(const Setup& setup, const Progress& progress, Ends ends);

/// T13: who holds each area that is about to be paid for, of those that this seat is asked about `alone`, or else of
/// those that all may hear of.
RealTable ask_holders(Form& form, const Setup& setup, const Progress& progress, Ends ends, std::optional<SideId> alone);

/// Asks that, and goes on with `next`. After a seat has been asked alone, `again` must come back to this sheet.
template <class Play>
Sheet<Play> holders_sheet(const Setup& setup, const Progress& progress, Ends ends,
                          const typename Sheet<Play>::Action& next, const typename Sheet<Play>::Action& again = {}) {
  const auto alone = next_to_ask_alone(setup, progress, ends);
  const auto read = [&setup, &progress, ends, alone, then = alone ? again : next](Form& form) {
    return [then, told = ask_holders(form, setup, progress, ends, alone)](Play& play) {
      if constexpr (requires { play.live; }) {
        play.live.progress.real_table = told;
      } else {
        play.progress.real_table = told;
      }
      then(play);
    };
  };
  const std::string text = ends == Ends::round ? "The round is ending." : "The game is ending.";
  if (alone) return question<Play>(*alone, text + " This is for your eyes alone.", "T26", read);
  return question<Play>(SideId{}, text + " An area is held by the side with the most figures there.", "T13", read);
}

/// For a step whose `run` goes on.
template <class Play, class Step>
Sheet<Play> holders_sheet(const typename Play::Situation& now, Ends ends, const Step& step) {
  return holders_sheet<Play>(
      now.fixed.file, now.state.progress, ends, [step](Play& play) { step.run(play); },
      [step](Play& play) { play.then(step); });
}

/// T14, T15: something done with a thing.
struct ThingAction {
  Offer offer;
  std::size_t thing = 0;
  std::optional<std::size_t> objective;  ///< The one that it is carried off for.
};

/// What a side could do with the things that it wants: pick one up, or drop or carry off one that `held` has.
std::vector<ThingAction> thing_actions(const Setup& setup, const Progress& progress, SideId side, const FigureIds& held,
                                       bool has_free_hands);
void carry_out(const ThingAction& action, const Setup& setup, Progress& progress, SideId side, FigureId figure,
               Journal& journal);

/// Adds those, for figures that may handle things just now. `picks(figures)` shows them, and `next` goes on.
template <class Play, class MakePicks>
void add_thing_actions(Sheet<Play>& sheet, const typename Play::Situation& now, SideId side, const FigureIds& figures,
                       const MakePicks& picks, const typename Play::Step& next) {
  FigureIds free = figures;
  std::erase_if(free, [&](FigureId id) { return now.load_of(id).has_value(); });
  for (const ThingAction& action : thing_actions(now.fixed.file, now.state.progress, side, figures, !free.empty())) {
    const auto done_by = [action, side, next](FigureId figure) {
      return [action, side, next, figure](Play& play) {
        carry_out(action, play.fixed.file, play.live.progress, side, figure, play.journal);
        play.then(next);
      };
    };
    if (const auto bearer = now.state.progress.things[action.thing].bearer) {
      sheet.add_button(action.offer, done_by(*bearer));
    } else {
      sheet.add_form(action.offer, [done_by, picks, free](Form& form) {
        return done_by(form.one_of<FigureId>("who", "Who picks it up?", picks(free)));
      });
    }
  }
}

}  // namespace grapeshot
