#pragma once

#include <functional>

#include "handouts/forces.hpp"

namespace grapeshot::handouts {

/// The facts of data/handouts/map.html: the table with its grid, its key, and all that stands on it.
Value map_of(const Board& board, const Scene& scene, const std::vector<Force>& forces);

/// The board with those of the scenario's other areas that are `wanted`, by name.
Board with_areas(Board board, const Value& document, const std::function<bool(std::string_view)>& wanted);
/// With those in which a force deploys.
Board with_deployment_areas(Board board, const Value& document);

}  // namespace grapeshot::handouts
