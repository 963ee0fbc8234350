#pragma once

#include "games/treasure/measure/bars.hpp"

namespace grapeshot::treasure {

/// With its words, and no unit or aim yet.
Offer offer_of(Action action);

}  // namespace grapeshot::treasure
