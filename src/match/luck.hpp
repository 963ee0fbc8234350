#pragma once

#include <span>

#include "match/act.hpp"

namespace grapeshot {

/// By side.
std::vector<Luck> luck_of(std::span<const Entry> entries, std::size_t sides);

}  // namespace grapeshot
