#pragma once

#include "games/treasure/situation.hpp"

namespace grapeshot::treasure {

Scene scene_of(const Situation& now);

/// hints.cpp: the ideas in play just now, from what everybody can see.
std::vector<Hint> hints_in(const Situation& now);

/// I6: what a card would give each of a side's units that has yet to act.
std::vector<std::string> notes_on(const Situation& now, SideId side, Card card);

}  // namespace grapeshot::treasure
