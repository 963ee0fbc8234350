#pragma once

#include "table/point.hpp"

namespace grapeshot {

/// Whether the point is inside the polygon or on its outline.
bool contains(const Points& polygon, Point point);

/// Whether these corners enclose some ground without their outline crossing itself.
bool is_simple_polygon(const Points& corners);

/// The point of the polygon, inside or outline, that is nearest.
Point nearest_in(const Points& polygon, Point point);

}  // namespace grapeshot
