#include "table/angle.hpp"
#include "table/moves.hpp"
#include "table/paths.hpp"
#include "table/search.hpp"

// Reach is drawn as fans of straight runs: a whole circle from each mover, and a sector into the shadow behind each
// corner that the movers can get round.
namespace grapeshot {
namespace {

using geometry::Search;
using geometry::Segment;
using geometry::Stop;
using geometry::Walker;

constexpr int ray_degrees = 5;
constexpr int coarse_ray_degrees = 20;
// One side of an octagon turns 45 degrees from the last, and the next waypoint takes over from there.
constexpr int shadow_degrees = 55;
// Each fan overlaps the one before by this much, to cover that one's ragged edge.
constexpr int overlap_degrees = 15;
constexpr Length ray_precision = 0.1_in;

struct Fan {
  Point ahead;
  int first_degrees = 0, last_degrees = full_turn - 1, step_degrees = ray_degrees;
};

Fan fan_from(const Search::Arrival& arrival, const std::vector<Search::Arrival>& all) {
  if (!arrival.before) return {.ahead = {1_in, 0_in}};
  const Point ahead = arrival.stop.at - all[*arrival.before].stop.at;
  const Point outward = arrival.waypoint.outward;
  if (outward == Point{}) return {ahead, -quarter_turn, quarter_turn, coarse_ray_degrees};
  return cross(ahead, outward) < 0 ? Fan{ahead, -overlap_degrees, shadow_degrees}
                                   : Fan{ahead, -shadow_degrees, overlap_degrees};
}

Points outline_of(const Fan& fan, const Walker& walker, const Stop& from, Length allowance) {
  Points outline;
  if (fan.first_degrees < 0) outline.push_back(from.at);
  const Point ray = toward({}, fan.ahead, allowance - from.cost);
  for (int degrees = fan.first_degrees; degrees <= fan.last_degrees; degrees += fan.step_degrees) {
    const Point end = walker.furthest(from, from.at + turned(ray, degrees), allowance, ray_precision).at;
    if (outline.empty() || outline.back() != end) outline.push_back(end);
  }
  return outline;
}

// Sutherland and Hodgman's clipping, by the sides of a polygon just inside the circle.
Points clipped(Points outline, const Base& circle) {
  const auto is_inside = [&](Point point) { return within(circle, {point, 0_in}, 0_in); };
  if (std::ranges::all_of(outline, is_inside)) return outline;
  const Point spoke{circle.radius, 0_in};
  for (int degrees = 0; degrees < full_turn; degrees += ray_degrees) {
    const Segment limit{circle.centre + turned(spoke, degrees), circle.centre + turned(spoke, degrees + ray_degrees)};
    const auto is_kept = [&](Point point) { return limit.side_of(point) >= 0; };
    if (std::ranges::all_of(outline, is_kept)) continue;
    Points kept;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
      const Segment line = geometry::side(outline, corner);
      if (is_kept(line.a)) kept.push_back(line.a);
      if (is_kept(line.a) != is_kept(line.b)) kept.push_back(meeting_point(line, limit));
    }
    outline = std::move(kept);
  }
  return outline;
}

bool encloses_ground(const Points& outline) {
  std::int64_t doubled_area = 0;
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    doubled_area += geometry::side(outline, corner).side_of(outline.front());
  }
  return doubled_area > geometry::squared(ray_precision);
}

// Where the centre of a base must end, allowing for the farthest that the anchor could go.
std::optional<Base> tethered_area(const Crowd& crowd, std::span<const Mover> movers,
                                  const std::optional<Tether>& tether, Length radius) {
  if (!tether) return std::nullopt;
  Base area = crowd.piece(tether->anchor).base;
  area.radius += tether->length + radius;
  const auto anchor = std::ranges::find(movers, tether->anchor, &Mover::id);
  if (anchor != movers.end()) area.radius += anchor->allowance;
  return area;
}

// Movers who go alike share one search, in which a shorter move starts as if it had spent the difference.
std::vector<Points> shared_reach(const Crowd& crowd, std::span<const Mover> alike) {
  const Piece& first = crowd.piece(alike.front().id);
  const Length longest = std::ranges::max(alike, {}, &Mover::allowance).allowance;
  Length horizon;
  for (const Mover& mover : alike) {
    horizon = std::max(horizon, distance(first.base.centre, crowd.piece(mover.id).base.centre) + mover.allowance);
  }
  const Walker walker{crowd, first, alike.front().gait, horizon};
  std::vector<Stop> starts;
  for (const Mover& mover : alike) {
    starts.push_back(walker.start_at(crowd.piece(mover.id).base.centre));
    starts.back().cost += longest - mover.allowance;
  }
  Search search{walker, {first.base.centre, geometry::unlimited}, longest};
  const auto& arrivals = search.flood(starts);
  std::vector<Points> outlines;
  for (const Search::Arrival& arrival : arrivals) {
    if (arrival.stop.cost < longest)
      outlines.push_back(outline_of(fan_from(arrival, arrivals), walker, arrival.stop, longest));
  }
  return outlines;
}

}  // namespace

std::vector<Points> reach_of(const Crowd& crowd, std::span<const Mover> movers, std::optional<Tether> tether) {
  const auto manner = [&](const Mover& mover) {
    const Piece& piece = crowd.piece(mover.id);
    return std::tuple{piece.side, piece.base.radius, mover.gait};
  };
  std::vector<Mover> sorted(movers.begin(), movers.end());
  std::ranges::sort(sorted, {}, [&](const Mover& mover) { return std::pair{manner(mover), mover.id}; });
  std::vector<Points> reach;
  for (auto first = sorted.begin(); first != sorted.end();) {
    const auto last = std::ranges::upper_bound(sorted, manner(*first), {}, manner);
    const auto area = tethered_area(crowd, movers, tether, crowd.piece(first->id).base.radius);
    for (Points& outline : shared_reach(crowd, {first, last})) {
      if (area) outline = clipped(std::move(outline), *area);
      if (encloses_ground(outline)) reach.push_back(std::move(outline));
    }
    first = last;
  }
  return reach;
}

}  // namespace grapeshot
