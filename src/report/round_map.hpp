#pragma once

#include "report/chronicle.hpp"

namespace grapeshot::report {

std::string round_title(const Board& board, const Round& round);

/// A side's base with its emblem, as an SVG group whose radius is 1.
std::string svg_token(const Chronicle& chronicle, SideId side);

/// The table at the end of a round, with what moved, fired and fell in it. It has its own title and key, so that it
/// can be saved as a picture. At a real table it has only the terrain.
std::string svg_round(const Chronicle& chronicle, const Round& round);

}  // namespace grapeshot::report
