#pragma once

#include "games/riverbluff/measure/aiming.hpp"
#include "rules/wording.hpp"

namespace grapeshot::riverbluff {

const Wording& wording();

std::string words_for(Weapon weapon);
std::string words_for(GunKind gun);
std::string words_for(Reason reason);
std::string words_for(Phase phase);
std::string words_for(Cause cause);
/// What kind of figure it is, in a play-test's losses.
std::string unit_words(const Profile& profile);

/// What to call a figure that has no name: `a pirate`.
std::string rank_and_file(Troops troops, bool mounted);
/// `Captain Flint and 3 pirates`
std::string roll_call(const Situation& now, const FigureIds& figures);
/// previews.cpp. R21, R22: a figure's dice in a melee.
PreviewLine stroke_line(const Situation& now, FigureId id, const FigureIds& opponents);
std::string weapon_of(const Situation& now, const Volley& volley, const Shot& shot);

}  // namespace grapeshot::riverbluff
