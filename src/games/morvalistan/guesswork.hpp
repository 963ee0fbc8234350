#pragma once

#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {

/// Makes a whole state of a seat's view: those that it has not seen are taken to hide where the scenario set them out.
void guess_hiding_places(const Fixed& fixed, State& view);

}  // namespace grapeshot::morvalistan
