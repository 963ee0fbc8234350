#include "table/forced_moves.hpp"

#include "table/angle.hpp"
#include "table/paths.hpp"
#include "table/search.hpp"

namespace grapeshot {
namespace {

using geometry::Box;
using geometry::Search;
using geometry::Segment;
using geometry::Stop;
using geometry::Walker;
using geometry::Way;

constexpr Gait forced{.slow_cost = 1, .obstacle = 0_in};
// A figure that is driven back takes no way round that is longer than its move by more than this.
constexpr Length longest_detour = 12_in;
constexpr int veering_degrees = 15;
constexpr Length veering_precision = 0.05_in;
constexpr Length exit_spacing = 0.5_in;
// A step back may stretch by this many of its base's radii to get past friends.
constexpr int jostling_radii = 6;

Walker forced_walker(const Crowd& crowd, FigureId id, Length length) {
  return geometry::walker_for(crowd, {id, length, forced});
}

// A step of `length` straight away from `cause`. A figure standing exactly on it goes down the table.
Point step_away(Point from, Point cause, Length length) {
  return from == cause ? Point{0_in, length} : toward({}, from - cause, length);
}

geometry::Suits no_nearer(const Walker& walker, Point cause) {
  return [&walker, cause](Point point) {
    return squared_distance(point, cause) >= squared_distance(walker.origin(), cause);
  };
}

// Where a straight line ends, or first leaves the box.
Point within_bounds(const Box& bounds, Segment line) {
  for (const auto coordinate : {&Point::x, &Point::y}) {
    const Length allowed = bounds.nearest(line.b).*coordinate - line.a.*coordinate;
    const Length wanted = line.step().*coordinate;
    if (allowed != wanted && wanted != 0_in) line.b = line.at(allowed.thou(), wanted.thou());
  }
  return bounds.nearest(line.b);
}

// The straight run, to either side if need be, that gets farthest in the direction of `away`.
Way veering(const Walker& walker, Point away, Length length) {
  const Stop start = walker.start();
  Stop best = start;
  for (int degrees = 0; degrees < quarter_turn; degrees = degrees > 0 ? -degrees : veering_degrees - degrees) {
    const Point ray = turned(away, degrees);
    // Skip a direction that is blocked before it gets as far as the best so far.
    const std::int64_t to_beat = dot(best.at - start.at, away) - (veering_precision.thou() * length.thou());
    if (to_beat >= dot(ray, away)) break;
    if (to_beat > 0 && !walker.walk(start, start.at + scaled(ray, to_beat, dot(ray, away)))) continue;
    const Stop stop = walker.furthest(start, start.at + ray, length, veering_precision);
    if (dot(stop.at - best.at, away) > 0) best = stop;
  }
  return best.at == start.at ? Way{start} : Way{start, best};
}

Way way_back(const Walker& walker, Point cause, Length length) {
  const Point start = walker.origin();
  const Box bounds = walker.chart().bounds(walker.radius());
  const Point away = step_away(start, cause, length);
  const Point straight = within_bounds(bounds, {start, start + away});
  if (straight == start) return {walker.start()};
  if (const auto stop = walker.walk(walker.start(), straight, length)) return {walker.start(), *stop};

  const Point goal = goal_near(walker, straight);
  Way veered = veering(walker, away, length);
  const auto whole = Search{walker, {goal, 0_in}, length + longest_detour}.way_to(goal);
  if (!whole) return veered;
  Way round = walker.cut(*whole, length);
  const auto misses_by = [&](const Way& way) { return squared_distance(way.back().at, straight); };
  const bool doubles_back = std::ranges::any_of(
      round, [&](const Stop& stop) { return distance(stop.at, cause) + walker.radius() < distance(start, cause); });
  return !doubles_back && misses_by(round) <= misses_by(veered) ? round : veered;
}

Way until_cover(const Crowd& crowd, const Walker& walker, const Way& way, Point cause) {
  const Terrain& terrain = crowd.terrain();
  bool has_been_exposed = !terrain.in_cover(walker.base_at(walker.origin()), cause);
  const Length spacing = walker.radius() / 2;
  for (Length along = spacing; along < way.back().cost; along += spacing) {
    Way part = walker.cut(way, along);
    const Piece piece = walker.piece_at(part.back().at);
    if (!terrain.in_cover(piece.base, cause)) {
      has_been_exposed = true;
    } else if (has_been_exposed && crowd.is_free(piece) &&
               !walker.chart().lies_under(piece.base, geometry::role::obstacle)) {
      return part;
    }
  }
  return way;
}

// Whether two directions are within 60 degrees of each other.
bool is_toward(Point outward, Point to_cause) {
  return 2 * dot(outward, to_cause) > square_root(dot(to_cause, to_cause)) * Length::per_inch;
}

// Places along one edge of the table, each with its distance, beginning straight across from the walker.
void add_exits(const Walker& walker, Point outward, std::vector<std::pair<std::int64_t, Point>>& exits) {
  const Box bounds = walker.chart().bounds(walker.radius());
  const Point start = walker.origin();
  const Point size = bounds.high - bounds.low;
  const Point foot = bounds.nearest(start + scaled(outward, (size.x + size.y).thou(), Length::per_inch));
  exits.emplace_back(squared_distance(start, foot), foot);
  for (const int degrees : {quarter_turn, -quarter_turn}) {
    const Point step = turned(toward({}, outward, exit_spacing), degrees);
    for (Point exit = foot + step; bounds.holds(exit); exit = exit + step) {
      exits.emplace_back(squared_distance(start, exit), exit);
    }
  }
}

std::optional<Way> way_out(const Crowd& crowd, Search& search, Point cause, bool toward_cause) {
  const Walker& walker = search.walker();
  std::vector<std::pair<std::int64_t, Point>> exits;
  for (int degrees = 0; degrees < full_turn; degrees += quarter_turn) {
    const Point outward = turned({1_in, 0_in}, degrees);
    if (is_toward(outward, cause - walker.origin()) == toward_cause) add_exits(walker, outward, exits);
  }
  std::ranges::sort(exits);
  std::optional<Way> best;
  Length limit = geometry::unlimited;
  for (const auto& [square, exit] : exits) {
    if (square > geometry::squared(limit)) break;
    if (exit == walker.origin()) return Way{walker.start()};
    if (!walker.can_stand(exit) || !crowd.is_free(walker.piece_at(exit))) continue;
    if (auto way = search.way_to(exit, limit)) {
      limit = way->back().cost - geometry::hair;
      best = std::move(way);
    }
  }
  return best;
}

}  // namespace

Route driven_back(const Crowd& crowd, FigureId id, Point cause, Length length, bool halts_in_cover) {
  const Crowd near = crowd.around(crowd.piece(id).base, length + geometry::foresight);
  const Walker walker = forced_walker(near, id, length);
  const Way way = settle(walker, way_back(walker, cause, length), length, near, no_nearer(walker, cause));
  return route_along(halts_in_cover ? until_cover(near, walker, way, cause) : way);
}

std::optional<Route> step_back(const Crowd& crowd, FigureId id, Point cause, Length length) {
  const Walker walker = forced_walker(crowd, id, length);
  const Point start = walker.origin();
  const auto stop = walker.walk(walker.start(), start + step_away(start, cause, length));
  if (!stop) return std::nullopt;
  const Piece there = walker.piece_at(stop->at);
  const bool meets_enemy = std::ranges::any_of(crowd.pieces(), [&](const Piece& other) {
    return other.side != there.side && touching(crowd.terrain(), there.base, other.base);
  });
  if (meets_enemy) return std::nullopt;
  const Length allowance = length + (walker.radius() * jostling_radii);
  const Way way = settle(walker, {walker.start(), *stop}, allowance, crowd,
                         [&](Point point) { return squared_distance(point, cause) > squared_distance(start, cause); });
  return way.size() > 1 ? std::optional{route_along(way)} : std::nullopt;
}

Flight run_for_edge(const Crowd& crowd, FigureId id, Point cause, Length length) {
  const Walker walker = forced_walker(crowd, id, length);
  Search search{walker, {walker.origin(), geometry::unlimited}};
  auto way = way_out(crowd, search, cause, false);
  if (!way) way = way_out(crowd, search, cause, true);
  if (!way) return {driven_back(crowd, id, cause, length)};
  if (way->back().cost <= length) return {route_along(*way), true};
  return {route_along(advance(walker, *way, length, crowd, std::nullopt))};
}

}  // namespace grapeshot
