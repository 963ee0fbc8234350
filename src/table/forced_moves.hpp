#pragma once

#include "table/crowd.hpp"
#include "table/route.hpp"

// Forced moves pay nothing for ground, and end overlapping nobody. Any that goes anywhere ends touching no enemy. None
// of these changes the crowd.
namespace grapeshot {

/// T7: up to `length` straight away from `cause`, round whatever bars the way, stopping at the table's edge. With
/// `halts_in_cover` it stops at the first free place where it has cover from `cause` that it did not begin in.
Route driven_back(const Crowd& crowd, FigureId id, Point cause, Length length, bool halts_in_cover = false);

/// The whole `length` straight away from `cause`, or nothing if a barrier, the edge or an enemy is in the way. If
/// friends stand there, it ends at the nearest free place.
std::optional<Route> step_back(const Crowd& crowd, FigureId id, Point cause, Length length);

struct Flight {
  Route route;
  bool leaves = false;  ///< It got to the edge.
};

/// Up to `length` by the shortest way to the nearest edge that is not toward `cause`, or failing that any edge. Where
/// no edge can be reached, it is driven back instead.
Flight run_for_edge(const Crowd& crowd, FigureId id, Point cause, Length length);

}  // namespace grapeshot
