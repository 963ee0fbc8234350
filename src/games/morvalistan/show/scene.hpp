#pragma once

#include "games/morvalistan/situation.hpp"
#include "rules/sight.hpp"

namespace grapeshot::morvalistan {

Scene scene_of(const Situation& now);
Sight sight_of(const Situation& now, FigureId id);
void show_figures(const Situation& now, Scene& scene);

}  // namespace grapeshot::morvalistan
