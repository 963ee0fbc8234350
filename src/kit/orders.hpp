#pragma once

#include "base/ids.hpp"

// For planning an order that names several figures or vessels.
namespace grapeshot {

/// The ids of a list of this size.
template <class Id>
std::vector<Id> ids_below(std::size_t count) {
  std::vector<Id> ids;
  ids.reserve(count);
  while (ids.size() < count) ids.emplace_back(ids.size());
  return ids;
}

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
