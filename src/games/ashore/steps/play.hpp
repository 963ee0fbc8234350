#pragma once

#include "driver/play.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/steps/steps.hpp"
#include "kit/referee.hpp"

namespace grapeshot::ashore {

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Crew& edit(CrewId id) { return live.crews[id.index()]; }

  operator Stage();  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// What a filled-in form does at a real table.
using Action = Sheet<Play>::Action;

// Rules that steps in other files also use, under the name of the file that has them.

// deck.cpp
/// A26
void roll_up_crews(Play& play);

// hits.cpp
/// A11, T28: one hit on each, with no roll to hit. `by` did the stunt that deals them.
void take_one_hit_each(Play& play, const FigureIds& victims, Weapon weapon, std::optional<FigureId> by);

// moving.cpp

/// A7: dogs who are too far from their Character, and have yet to move, head back to him.
void bring_in_strays(Play& play);
/// T14, T15: the active crew picks up the things within its reach, and carries off those that are home.
void handle_things(Play& play);

// shooting.cpp

/// Empties the weapons, and fires. A volley that is itself an answer draws none.
void shoot(Play& play, const Volley& volley, bool draws_answer);
/// A10, A11: the players at a real table say who shoots, at which crew, and from how far.
Volley ask_volley(Form& form, const Situation& now, const FigureIds& able, const std::vector<CrewId>& targets,
                  bool point_blank);
/// A9, A12: for those of the active crew who had the time on this card.
void reload_guns(Play& play);

// return_fire.cpp

/// A4: to each enemy crew that may have the active crew in range.
void offer_passing_fire(Play& play);

// bouts.cpp

void queue_bout(Play& play, const Bout& bout);
/// A25: a Character who strikes back fights his own bout again.
void fight_again(Play& play, FigureId character, const FigureIds& opponents);

// fury.cpp

/// A21: for crews that no longer touch an enemy.
void let_fury_lapse(Play& play);
/// A21: at a real table, for each crew whose fight may have ended on this card.
void ask_if_fury_lapses(Play& play);

// chits.cpp

/// A25: ends the effects that lasted through the card that is ending.
void let_wounds_pass(Play& play);

// leaderless.cpp

/// A24: one of its dogs becomes the Character.
void promote(Play& play, CrewId crew);

// rulings.cpp

const Referee<Play>& referee();

}  // namespace grapeshot::ashore
