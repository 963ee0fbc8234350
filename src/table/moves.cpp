#include "table/moves.hpp"

#include "table/last_plan.hpp"
#include "table/paths.hpp"

namespace grapeshot {
namespace {

using geometry::Walker;
using geometry::Way;

constexpr Length closing_precision = 0.1_in;
/// Those who stand no farther from a guide follow its road.
constexpr Length widest_file = 8_in;

struct PlannedMove {
  const Mover* mover;
  Walker walker;
  Way wished;  ///< The whole way to its place, whatever its allowance.
  Way taken;
  bool keeps_its_place = true;
  bool stays = false;
};

/// T6: a figure with far to go, whose road those near it follow.
struct Guide {
  Point start, landmark;
  bool swims = false;

  bool can_lead(const Walker& other) const {
    return other.gait().swims == swims && distance(other.origin(), start) <= widest_file &&
           !other.is_parted(other.origin(), start);
  }
};

using PlannedMoves = std::vector<PlannedMove>;
using MarchingOrder = boost::container::small_vector<PlannedMove*, 16>;

// T6: its place in the arrangement, drawn in toward `aim` as far as it takes to have nothing solid between them.
Point closed_up(const Walker& walker, Point aim, std::optional<std::size_t> building, Point place) {
  const auto belongs = [&](Point point) {
    return walker.can_stand(point) && walker.chart().building_at(point) == building && !walker.is_parted(aim, point);
  };
  if (belongs(place)) return place;
  Point inner = aim;
  while (squared_distance(inner, place) > geometry::squared(closing_precision)) {
    const Point half_way = geometry::Segment{inner, place}.at(1, 2);
    (belongs(half_way) ? inner : place) = half_way;
  }
  return inner;
}

/// T6: the point on a guide's way that the others steer by, if its end is too far off to matter in this move.
std::optional<Point> landmark_on(const Way& way, Length longest_move) {
  const Length along = longest_move + geometry::foresight;
  if (way.back().length <= along + geometry::foresight) return std::nullopt;
  const auto past = std::ranges::find_if(way, [&](const geometry::Stop& stop) { return stop.length > along; });
  const geometry::Stop& before = *(past - 1);
  return geometry::Segment{before.at, past->at}.at((along - before.length).thou(),
                                                   (past->length - before.length).thou());
}

PlannedMoves plan_ways(const Crowd& crowd, std::span<const Mover> movers, Point to) {
  PlannedMoves planned_moves;
  Points starts;
  planned_moves.reserve(movers.size());
  starts.reserve(movers.size());
  for (const Mover& mover : movers) {
    planned_moves.push_back({&mover, geometry::walker_for(crowd, mover)});
    starts.push_back(planned_moves.back().walker.origin());
  }
  const Point from = middle(starts);
  const Point aim = nearest_footing(planned_moves.front().walker, to).value_or(from);
  geometry::GroupPathFinder whole_ways;
  geometry::GroupPathFinder first_stretches;
  const auto make_for = [&](geometry::GroupPathFinder& finder, PlannedMove& planned, Point centre, Point place) {
    const Walker& walker = planned.walker;
    const Point goal = goal_near(walker, closed_up(walker, centre, crowd.terrain().building_at(centre), place));
    planned.wished = finder.way_toward(walker, goal);
    planned.keeps_its_place = planned.wished.back().at == place;
  };
  const Length longest_move = std::ranges::max(movers, {}, &Mover::allowance).allowance;
  boost::container::small_vector<Guide, 4> guides;
  for (PlannedMove& planned : planned_moves) {
    const Walker& walker = planned.walker;
    const Point start = walker.origin();
    planned.stays = planned.mover->allowance <= 0_in;
    if (planned.stays) {
      planned.wished = {walker.start()};
      planned.keeps_its_place = aim == from;
      continue;
    }
    auto guide = std::ranges::find_if(guides, [&](const Guide& it) { return it.can_lead(walker); });
    if (guide == guides.end()) {
      make_for(whole_ways, planned, aim, start + (aim - from));
      const auto landmark = movers.size() > 1 ? landmark_on(planned.wished, longest_move) : std::nullopt;
      if (!landmark) continue;
      guide = guides.insert(guides.end(), {start, *landmark, walker.gait().swims});
    }
    make_for(first_stretches, planned, guide->landmark, guide->landmark + (start - guide->start));
  }
  return planned_moves;
}

// The anchor, then those who get to their own places, then the rest from the front of the file to the back.
MarchingOrder in_marching_order(PlannedMoves& planned_moves, const std::optional<Tether>& tether) {
  MarchingOrder order;
  for (PlannedMove& planned : planned_moves) order.push_back(&planned);
  std::ranges::sort(order, {}, [&](const PlannedMove* planned) {
    const Length short_by = std::max(0_in, planned->wished.back().cost - planned->mover->allowance);
    return std::tuple{!tether || tether->anchor != planned->mover->id, short_by, !planned->keeps_its_place, planned};
  });
  return order;
}

// Everybody who will stand still near enough to matter.
Crowd bystanders(const Crowd& crowd, const PlannedMoves& planned_moves) {
  geometry::Box box = geometry::box_of(planned_moves.front().walker.origin());
  Length reach;
  for (const PlannedMove& planned : planned_moves) {
    box = box.with(planned.walker.origin());
    reach = std::max(reach, planned.mover->allowance + planned.walker.radius() + contact_gap);
  }
  std::vector<Piece> pieces;
  pieces.reserve(crowd.pieces().size());
  std::ranges::copy_if(crowd.pieces(), std::back_inserter(pieces), [&](const Piece& piece) {
    return box.grown(reach + piece.base.radius).holds(piece.base.centre) &&
           std::ranges::none_of(planned_moves, [&](const PlannedMove& planned) {
             return !planned.stays && planned.mover->id == piece.id;
           });
  });
  return {crowd.terrain(), std::move(pieces)};
}

// The movers are lifted together and set down in turn. It fails if one with nowhere to go finds its old place taken;
// that one is then marked to stay, for the others to go round.
bool set_down(const Crowd& crowd, PlannedMoves& planned_moves, const std::optional<Tether>& tether) {
  Crowd standing = bystanders(crowd, planned_moves);
  std::optional<geometry::AnchoredTether> anchored;
  if (tether) anchored = {crowd.piece(tether->anchor).base, tether->length};
  for (PlannedMove* planned : in_marching_order(planned_moves, tether)) {
    const Walker& walker = planned->walker;
    if (planned->stays) {
      planned->taken = {walker.start()};
      continue;
    }
    const bool is_anchor = tether && tether->anchor == planned->mover->id;
    planned->taken =
        advance(walker, planned->wished, planned->mover->allowance, standing, is_anchor ? std::nullopt : anchored);
    const Piece piece = walker.piece_at(planned->taken.back().at);
    if (planned->taken.size() == 1 && !standing.is_vacant(piece)) {
      planned->stays = true;
      return false;
    }
    standing.add(piece);
    if (is_anchor) anchored = {piece.base, tether->length};
  }
  return true;
}

std::vector<Route> routes_for(const Crowd& crowd, std::span<const Mover> movers, Point to,
                              const std::optional<Tether>& tether) {
  const Crowd near = geometry::in_sight_of(crowd, movers, tether);
  PlannedMoves planned_moves = plan_ways(near, movers, to);
  for (bool settled = false; !settled;) settled = set_down(near, planned_moves, tether);
  std::vector<Route> routes;
  routes.reserve(planned_moves.size());
  for (const PlannedMove& planned : planned_moves) routes.push_back(route_along(planned.taken));
  return routes;
}

}  // namespace

Route cheapest_path(const Crowd& crowd, FigureId id, const Gait& gait, Point to) {
  const Walker walker{crowd, crowd.piece(id), gait, geometry::unlimited};
  return route_along(geometry::GroupPathFinder{}.way_toward(walker, goal_near(walker, to)));
}

std::vector<Route> move_group(Crowd& crowd, std::span<const Mover> movers, Point to, std::optional<Tether> tether) {
  if (movers.empty()) return {};
  std::vector<Route> routes =
      geometry::planned_once({crowd, movers, {}, to, tether}, [&] { return routes_for(crowd, movers, to, tether); });
  for (std::size_t index = 0; index < movers.size(); ++index) crowd.place(movers[index].id, routes[index].end());
  return routes;
}

}  // namespace grapeshot
