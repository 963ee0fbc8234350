#pragma once

#include "protocol/lab.hpp"

namespace grapeshot {

/// The table with a dot for the figures that fell in each square: once for all sides, and once for each. `id` must be
/// unlike any other on the page.
std::string html_maps(const Board& board, const LossMap& map, std::string_view id);

}  // namespace grapeshot
