#pragma once

#include "table/point.hpp"

namespace grapeshot {

constexpr int full_turn = 360;
constexpr int quarter_turn = full_turn / 4;

/// `step` turned by whole degrees, clockwise as the table is drawn, to the nearest thousandth.
Point turned(Point step, int degrees);

/// The heading, from 0 to 359, that is nearest to the direction of `step`.
int heading_of(Point step);

/// The shorter turn from one heading to another, from -180 to 179.
int turn_between(int from, int to);

}  // namespace grapeshot
