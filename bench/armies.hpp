#pragma once

#include <string>
#include <string_view>

namespace grapeshot {

/// A scenario's text: two lines of crews of 50 on open ground, for six rounds. The game is `ashore`, `riverbluff`,
/// `morvalistan` or `muskets`, and `figures` a multiple of 100.
std::string armies(std::string_view game, int figures, int crew_size);
/// The same for Treasure Island, with so many units of eight to a side.
std::string islanders(int sides, int units);

}  // namespace grapeshot
