#pragma once

#include "base/ids.hpp"
#include "base/lists.hpp"

// For planning an order that names several figures or vessels.
namespace grapeshot {

/// Of one or more figures, the plan of the first that can do it. If none can, the first one's reason is given.
template <class Try>
auto by_first_that_can(const FigureIds& figures, const Try& attempt) {
  auto first = attempt(figures.front());
  for (auto id = figures.begin() + 1; !first && id != figures.end(); ++id) {
    if (auto plan = attempt(*id)) return plan;
  }
  return first;
}

}  // namespace grapeshot
