#pragma once

#include <optional>

#include "table/point.hpp"

namespace grapeshot {

/// How far one move goes over each kind of ground. Each rate is positive, and none is more than `open`.
struct Rates {
  Length open;
  Length rough;  ///< Also used for shallows.
  Length woods;
  Length water;  ///< Deep water, for one that swims.

  constexpr auto operator<=>(const Rates&) const = default;
};

/// What ground costs a figure (T3). A game that differs says so here.
struct Gait {
  int slow_cost = 2;       ///< Slow ground costs this many times its length.
  Length obstacle = 2_in;  ///< The cost of each obstacle that is crossed.
  Length toll;             ///< Paid once, on first meeting slow ground or an obstacle.
  bool swims = false;      ///< Deep water is slow ground, not a barrier.
  /// In place of `slow_cost`: a stretch costs its length times `open` over its ground's rate.
  std::optional<Rates> rates;

  constexpr auto operator<=>(const Gait&) const = default;
};

/// The way that a base's centre goes.
struct Route {
  Points points;  ///< From its start to its end: one point if it stays where it is.
  Length length;
  Length cost;
  bool hindered = false;  ///< It meets slow ground or an obstacle.

  Point end() const { return points.back(); }
  bool goes_anywhere() const { return points.size() > 1; }

  /// `more` begins where this ends.
  void append(const Route& more) {
    points.insert(points.end(), more.points.begin() + 1, more.points.end());
    length += more.length;
    cost += more.cost;
    hindered = hindered || more.hindered;
  }
};

}  // namespace grapeshot
