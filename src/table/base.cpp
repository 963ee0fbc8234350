#include "table/base.hpp"

#include <algorithm>

namespace grapeshot {

Length gap(const Base& a, const Base& b) { return std::max(0_in, distance(a.centre, b.centre) - a.radius - b.radius); }

}  // namespace grapeshot
