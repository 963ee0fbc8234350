#include "table/itinerary.hpp"

#include <algorithm>

namespace grapeshot {
namespace {

/// A group has passed a waypoint if it is this near, and somebody has this much of his move to spare.
constexpr Length passing_distance = 2_in;
constexpr Length passing_margin = 0.25_in;

bool has_passed(const Crowd& crowd, std::span<const Mover> movers, Point waypoint) {
  Points places;
  places.reserve(movers.size());
  for (const Mover& mover : movers) places.push_back(crowd.piece(mover.id).base.centre);
  return distance(middle(places), waypoint) <= passing_distance &&
         std::ranges::max(movers, {}, &Mover::allowance).allowance >= passing_margin;
}

}  // namespace

Journey move_group_via(Crowd& crowd, std::span<const Mover> movers, std::span<const Point> via, Point to,
                       std::optional<Tether> tether) {
  if (via.empty() || movers.empty()) return {move_group(crowd, movers, to, tether)};
  Journey journey;
  std::vector<Mover> left{movers.begin(), movers.end()};
  for (const Mover& mover : movers) journey.routes.push_back({{crowd.piece(mover.id).base.centre}});
  const auto go = [&](Point place) {
    const std::vector<Route> legs = move_group(crowd, left, place, tether);
    for (std::size_t i = 0; i < legs.size(); ++i) {
      journey.routes[i].append(legs[i]);
      left[i].allowance = std::max(0_in, left[i].allowance - legs[i].cost);
      if (legs[i].hindered) left[i].gait.toll = 0_in;
    }
  };
  for (const Point waypoint : via) {
    go(waypoint);
    if (!has_passed(crowd, left, waypoint)) return journey;
    ++journey.passed;
  }
  go(to);
  return journey;
}

}  // namespace grapeshot
