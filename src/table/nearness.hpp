#pragma once

#include "table/point.hpp"

// Exact, however the lines slant. What is just at the limit is not nearer than it.
namespace grapeshot {

bool line_nearer_than(Point from, Point to, Point point, Length limit);

/// Measures to the polygon's sides, whether or not the point is inside it.
bool outline_nearer_than(const Points& polygon, Point point, Length limit);

}  // namespace grapeshot
