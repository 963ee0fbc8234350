#pragma once

#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

/// What the active crew is about, as the objectives have it.
struct Mission {
  enum class Kind : std::uint8_t { carry_home, fetch, chase_bearer, escort, take_ground, hold_ground, hunt, keep_away };

  Kind kind = Kind::hunt;
  Point goal;
  std::optional<FigureId> bearer;

  /// Speed counts for more than a shot, cover or a loaded gun.
  bool is_a_race() const { return kind == Kind::carry_home || kind == Kind::fetch || kind == Kind::chase_bearer; }
};

Mission mission_of(const Situation& now);

/// A building, hill or wood within `stride` of `from` that is well on the way to `goal`, if enemies are near enough to
/// make one worth a halt.
std::optional<Point> cover_on_the_way(const Situation& now, Point from, Point goal, Length stride);

}  // namespace grapeshot::ashore
