#pragma once

#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {

Scene scene_of(const Situation& now);
void show_figures(const Situation& now, Scene& scene);

}  // namespace grapeshot::morvalistan
