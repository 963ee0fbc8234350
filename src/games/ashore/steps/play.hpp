#pragma once

#include "games/ashore/steps/steps.hpp"
#include "kit/referee.hpp"
#include "rules/play.hpp"

namespace grapeshot::ashore {

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Crew& edit(CrewId id) { return live.crews[id.index()]; }
};

// What steps in more than one file set going.

/// marching.cpp. A move or a charge, and whatever it picks up or carries off.
void march(Play& play, const March& march);
/// marching.cpp. A7
void bring_in_strays(Play& play);
/// marching.cpp. T14, T15
void handle_things(Play& play);

/// shooting.cpp. Empties the weapons, and fires.
void shoot(Play& play, const Volley& volley, bool draws_answer);
/// shooting.cpp. A11
void land(Play& play, const Landing& landing);
/// shooting.cpp. A9, A12
void settle_loading(Play& play);

/// fighting.cpp. The bouts of one round, and the count of its losses.
void fight_round(Play& play, const Fight& fight);
/// fighting.cpp. A25: a Character's own bout again.
void fight_again(Play& play, FigureId character, const FigureIds& opponents);

/// fighting.cpp. A16
void find_no_room(Play& play, FigureId loser, FigureId winner);

/// nerve.cpp. A22: results 3 and 4.
void scatter_dogs(Play& play, CrewId crew, const FigureIds& dogs);

/// fury.cpp
void speak(Play& play, const Speech& speech);
/// fury.cpp. A21: for crews whose fight is over.
void let_fury_lapse(Play& play);
void end_fury(Play& play, CrewId id);

/// chits.cpp. A25: what lasted through the card that is ending.
void let_wounds_pass(Play& play);

/// leaderless.cpp. A24: one of its dogs becomes the Character.
void promote(Play& play, CrewId id);
void give_command(Play& play, CrewId id, FigureId dog);
/// leaderless.cpp. A24: the figures that a leaderless crew could merge with, however far off.
FigureIds steady_friends(const Situation& now, CrewId crew);
void merge_or_drift(Play& play, CrewId crew, std::optional<CrewId> friends);

// rulings.cpp. T19
const Referee<Play>& referee();

/// deck.cpp. For a game that has its ending.
void end_game(Play& play);

}  // namespace grapeshot::ashore
