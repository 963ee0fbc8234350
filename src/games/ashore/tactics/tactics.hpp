#pragma once

#include "bots/planning/errands.hpp"
#include "games/ashore/situation.hpp"
#include "protocol/order.hpp"

// What the scripted bot (regular.cpp) chooses its orders from.
namespace grapeshot::ashore {

// mission.cpp

/// The active crew's errand, and how this game goes about it.
struct Mission {
  enum class Kind : std::uint8_t {
    carry_home,
    fetch,
    chase_bearer,
    leave,
    escort,
    take_ground,
    hold_ground,
    hunt,
    keep_away
  };
  Kind kind = Kind::hunt;
  Point goal;
  std::optional<FigureId> bearer;
  planning::Errand errand;

  /// Speed counts for more than a shot, cover or a loaded gun.
  bool is_a_race() const { return kind <= Kind::leave || (kind == Kind::take_ground && errand.is_late); }
};

Mission mission_of(const Situation& now, const Position& position);

/// A building, hill or wood within `stride` of `from` that is well on the way to `goal`, if enemies are near enough to
/// make one worth a halt.
std::optional<Point> cover_on_the_way(const Situation& now, Point from, Point goal, Length stride);

// attacks.cpp

struct Attack {
  Order order;
  int gain = 0;  ///< In thousandths of a dog killed, less what the enemy can be expected to do in return.
};

/// The best volley that these could fire, if there is one worth the answer that it would draw.
std::optional<Attack> best_volley(const Situation& now, const FigureIds& shooters, const Mission& mission);

/// The best charge or call on Pirate Fury, if the odds are good enough for this mission.
std::optional<Attack> best_charge(const Situation& now, const Mission& mission);

}  // namespace grapeshot::ashore
