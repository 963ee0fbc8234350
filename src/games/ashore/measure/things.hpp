#pragma once

#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

/// T14, A35: who in the active crew would pick up a thing that lies free.
std::optional<FigureId> picker_of(const Situation& now, std::size_t thing);

}  // namespace grapeshot::ashore
