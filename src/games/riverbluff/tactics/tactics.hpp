#pragma once

#include "bots/planning/errands.hpp"
#include "games/riverbluff/situation.hpp"

// The `regular` bot: its judgements (appraisal.cpp), and its orders to vessels (helm.cpp) and figures (crews.cpp).
namespace grapeshot::riverbluff {

/// Each gives nothing when it has no more use for that vessel or side in this phase.
std::optional<Order> steer(const Situation& now, VesselId id);
std::optional<Order> lead_figures(const Situation& now, SideId side);

/// firefight.cpp. Where a party that is near the enemy should halt, if that is better than going straight on: in cover,
/// at a range that suits its weapons, or out of sight. It may be where the party stands.
std::optional<Point> better_ground(const Situation& now, const planning::Errand& errand, const FigureIds& party);

/// coming_about.cpp. The next order of the quickest way to get a ship out of a tight place, heading for the mark.
std::optional<Order> work_clear(const Situation& now, VesselId id, Point mark, Length sea_room);

/// Whether this vessel's crew, with any friends close by, would expect to carry the other's deck.
bool would_board(const Situation& now, VesselId id, VesselId target);
/// Whether the side outnumbers, or at least matches, its enemies on a raft of vessels.
bool holds_its_own(const Situation& now, SideId side, const VesselIds& raft);

/// One of its own crew who carries loot.
std::optional<FigureId> bearer_aboard(const Situation& now, VesselId id);

/// The nearest enemy vessel that is worth going after: a ship before a boat, for a ship.
std::optional<VesselId> quarry_of(const Situation& now, VesselId id);
FigureIds enemies_ashore(const Situation& now, SideId side);

/// The item with the least `cost`, if there is any.
template <class Item, class Cost>
std::optional<Item> least(const std::vector<Item>& items, const Cost& cost) {
  if (items.empty()) return std::nullopt;
  return *std::ranges::min_element(items, {}, cost);
}

}  // namespace grapeshot::riverbluff
