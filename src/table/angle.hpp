#pragma once

#include "table/point.hpp"

namespace grapeshot {

constexpr int full_turn = 360;
constexpr int quarter_turn = full_turn / 4;

/// `step` turned by whole degrees, clockwise as the table is drawn, to the nearest thousandth.
Point turned(Point step, int degrees);

}  // namespace grapeshot
