#pragma once

#include <boost/container/static_vector.hpp>
#include <optional>
#include <span>

#include "table/angle.hpp"
#include "table/base.hpp"

namespace grapeshot::geometry {

/// The gap that a charger leaves if it can: well within contact, and well short of overlapping.
constexpr Length snug = contact_gap / 2;
constexpr int slot_degrees = 15;

/// A place where a charger might stand in contact with a target.
struct Slot {
  Length least;  ///< A lower bound on its cost: the straight distance plus the penalty.
  Point at;
  Length penalty;  ///< The cost of leaving room for fewer other chargers.

  auto operator<=>(const Slot&) const = default;
};
using Slots = boost::container::static_vector<Slot, (full_turn / slot_degrees) + 1>;

/// Straight at the target, as far as the allowance goes: it is enough to get to the fringe of contact.
Point straight_slot(const Base& target, const Base& charger, Length allowance);

/// Those within a straight run that overlap none of `taken` and are better than `to_beat`, best first. They are spaced
/// from `first_taken`, if somebody has got there already.
Slots slots_round(const Base& target, std::optional<Point> first_taken, const Base& charger, Length allowance,
                  std::span<const Base> taken, Length to_beat);

}  // namespace grapeshot::geometry
