#pragma once

#include "games/riverbluff/resolve/melee.hpp"
#include "games/riverbluff/situation.hpp"

// R21, R22: who fights whom, and with what help.
namespace grapeshot::riverbluff {

struct Bout {
  FigureIds many;  ///< One or more, of one side.
  FigureId one;
};

std::vector<Bout> bouts_of(const Situation& now);

Modifiers<Reason> melee_modifiers(const Situation& now, FigureId id, const FigureIds& opponents);
Fighter fighter_of(const Situation& now, FigureId id, const FigureIds& opponents);

}  // namespace grapeshot::riverbluff
