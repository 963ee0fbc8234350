#pragma once

#include "table/point.hpp"

// Exact, however the lines slant. What is just at the limit is not nearer than it.
namespace grapeshot {

bool line_nearer_than(Point from, Point to, Point point, Length limit);

/// Of the polygon's sides, whether the point is inside it or not.
bool outline_nearer_than(const Points& polygon, Point point, Length limit);

}  // namespace grapeshot
