#pragma once

#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {

Scene scene_of(const Situation& now);
FigureLook look_of(const Situation& now, FigureId id);

}  // namespace grapeshot::morvalistan
