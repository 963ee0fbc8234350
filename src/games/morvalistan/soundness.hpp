#pragma once

#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {

/// Whether everything that a saved state refers to is there to be looked up.
bool belongs_to(const Fixed& fixed, const State& state);

}  // namespace grapeshot::morvalistan
