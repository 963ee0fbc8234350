#pragma once

#include "games/riverbluff/measure/pairing.hpp"
#include "games/riverbluff/steps/steps.hpp"
#include "kit/referee.hpp"
#include "protocol/clause.hpp"
#include "rules/play.hpp"

namespace grapeshot::riverbluff {

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Vessel& edit(VesselId id) { return live.vessels[id.index()]; }
};

// ships.cpp
void carry_out(Play& play, const Course& course);
void carry_out(Play& play, const Grapple& grapple);
void carry_out(Play& play, const Ungrapple& ungrapple);
/// R5: it takes as few rowers as the distance needs, and those with nothing to shoot first.
void man_the_oars(Play& play, VesselId id);
/// R12
void take_prizes(Play& play);

// figures.cpp
void carry_out(Play& play, const March& march);
/// R24: that may end the game.
void take_off(Play& play, FigureId id, std::string_view cause);
/// Takes away those who have been killed.
void remove_killed(Play& play, Clause clause);

// things.cpp. T14, T15
void handle_things(Play& play);

// firing.cpp
void carry_out(Play& play, const Volley& volley);

// melee.cpp. R21-R23
void fight(Play& play, const Bout& bout);

// rulings.cpp. T19
const Referee<Play>& referee();

}  // namespace grapeshot::riverbluff
