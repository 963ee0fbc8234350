#pragma once

#include "games/ashore/steps/play.hpp"

// The orders that a crew may be given on its card. Each has a file with its offer, plan, preview, form for a real table
// and carrying out. crew_turn.cpp only chooses among them.
namespace grapeshot::ashore {

// moving.cpp: moves and charges

void offer_moves(const Situation& now, std::vector<Offer>& offers);
Offer charge_offer(const Situation& now);
/// An order's `choice` for a move, which is empty at full pace.
std::string choice_for(Pace pace);
Result<March> plan_move(const Situation& now, const Order& order);
Result<March> plan_charge(const Situation& now, const FigureIds& chosen, FigureId target);
Preview preview_of(const Situation& now, const March& march);
/// Carries out a move or a charge, and whatever it picks up or carries off.
void march(Play& play, const March& march);

// shooting.cpp

Offer shot_offer(const Situation& now);
Result<Volley> plan_shot(const Situation& now, const FigureIds& chosen, FigureId target);
Preview preview_of(const Situation& now, const Volley& volley);
void add_shot_form(const Situation& now, Sheet<Play>& sheet);
Action ask_who_reloads(Form& form, const Situation& now);

// return_fire.cpp

/// A4: a real table is not asked about each enemy crew on every card. The players say when one fires.
void add_passing_fire_form(const Situation& now, Sheet<Play>& sheet);

// fighting.cpp

Offer fight_offer(const std::vector<Fight>& fights);
Result<Fight> plan_fight(const Situation& now, FigureId target);
/// Adds the odds of these fights, and a note for each charged crew that can fire first.
void preview_fights(const Situation& now, const std::vector<Fight>& fights, Preview& preview);
void add_fight_form(const Situation& now, Sheet<Play>& sheet);

// fury.cpp: the speech

/// A20: the enemies that the active Character could lead his crew against now.
FigureIds speech_targets(const Situation& now);
Offer speech_offer(const Situation& now);
Result<Speech> plan_speech(const Situation& now, const std::string& text, FigureId target);
Preview preview_of(const Situation& now, const Speech& speech);
void add_speech_form(const Situation& now, Sheet<Play>& sheet);
void speak(Play& play, const Speech& speech);

}  // namespace grapeshot::ashore
