#pragma once

#include <span>

#include "match/act.hpp"

namespace grapeshot {

/// How each side's dice fell over these entries.
std::vector<Luck> luck_of(std::span<const Entry> entries, std::size_t sides);

}  // namespace grapeshot
