#pragma once

#include "table/moves.hpp"
#include "table/spots.hpp"

namespace grapeshot::geometry {

/// The crowd cut down to the figures that could affect the movers, and the anchor. On a large table these are few.
Crowd in_sight_of(const Crowd& crowd, std::span<const Mover> movers, const std::optional<Tether>& tether);

Walker walker_for(const Crowd& crowd, const Mover& mover);

/// A place at or near `point` where the walker can stand touching no enemy, on its own side of one that is there.
Point goal_near(const Walker& walker, Point point);

/// Finds ways for the members of one group, passing on what it learns: how far out of their way they must go, and
/// which goals cannot be reached, which takes a search of the whole table to prove.
class GroupPathFinder {
 public:
  /// T5: the cheapest way to a `goal_near`. If terrain cuts it off, the way leads to the nearest place that is not; if
  /// enemies do, up to the ones who shut the way that it would have taken.
  Way way_toward(const Walker& walker, Point goal);

 private:
  struct DeadEnd {
    Base from;
    bool swims = false;
    Point goal, end;
  };

  /// Searches narrowly at first, and more widely only if it must.
  std::optional<Way> likely_way(const Walker& walker, Point goal);

  Length last_detour_;
  std::vector<DeadEnd> dead_ends_;
};

/// A tether, once its anchor has come to rest.
struct AnchoredTether {
  Base anchor;
  Length length;

  bool holds(const Base& base) const { return grapeshot::within(anchor, base, length); }
};

/// As far along the way as the allowance and the tether let it go, ending at a free place.
Way advance(const Walker& walker, const Way& way, Length allowance, const Crowd& crowd,
            const std::optional<AnchoredTether>& tether);

}  // namespace grapeshot::geometry
