#include "table/spots.hpp"

#include "table/waypoints.hpp"

namespace grapeshot::geometry {
namespace {

constexpr int most_steps = 48;
// Each step is half a base's radius, which makes four bases' widths in all.
constexpr int settling_steps = 16;

struct GridPoint {
  int square = 0;
  int x = 0, y = 0;

  auto operator<=>(const GridPoint&) const = default;
};

const std::vector<GridPoint>& grid_nearest_first() {
  static const auto grid = [] {
    std::vector<GridPoint> points;
    for (int x = -most_steps; x <= most_steps; ++x) {
      for (int y = -most_steps; y <= most_steps; ++y) points.push_back({(x * x) + (y * y), x, y});
    }
    std::ranges::sort(points);
    return points;
  }();
  return grid;
}

// Places on both sides of a barrier near `point`, some drawn in from its ends to be clear of a corner.
boost::container::small_vector<Point, 8> places_beside(const Segment& barrier, Point point, Length clearance) {
  const Point nearest = nearest_on(barrier, point);
  boost::container::small_vector<Point, 8> places{toward(nearest, point, clearance)};
  const Point aside = square_to(barrier, clearance);
  const Length half = grapeshot::distance(barrier.a, barrier.b) / 2;
  for (const int clearances : {0, 1, 3}) {
    const Point inset = toward({}, barrier.step(), std::min(half, clearance * clearances));
    const Point foot = nearest_on({barrier.a + inset, barrier.b - inset}, point);
    if (clearances > 0 && foot == nearest) continue;
    places.push_back(foot + aside);
    places.push_back(foot - aside);
  }
  return places;
}

// The way as far as whichever of its stops leads straight to `end` most cheaply, and then there.
std::optional<Way> turn_aside(const Walker& walker, const Way& way, Point end, Length allowance) {
  std::optional<Way> best;
  for (auto from = way.begin(); from != way.end(); ++from) {
    const auto stop = walker.walk(*from, end, allowance);
    if (!stop) continue;
    best.emplace(way.begin(), from + 1);
    if (end != from->at) best->push_back(*stop);
    allowance = stop->cost - hair;
  }
  return best;
}

bool is_astride(const Walker& walker, Point point) {
  return walker.chart().lies_under(walker.base_at(point), role::obstacle);
}

template <class Test>
std::optional<Point> first_on_grid(Point centre, Length spacing, int steps, const Test& test) {
  for (const GridPoint& offset : grid_nearest_first()) {
    if (offset.square > steps * steps) break;
    const Point point = centre + Point{spacing * offset.x, spacing * offset.y};
    if (test(point)) return point;
  }
  return std::nullopt;
}

// Tests many nearby places as `Crowd::is_free` does, trying first the figure that blocked the last one.
class FreePlaceTest {
 public:
  FreePlaceTest(const Crowd& crowd, const Piece& piece, Length range) : terrain_{&crowd.terrain()}, piece_{piece} {
    for (const Piece& other : crowd.pieces()) {
      if (other.id != piece.id && grapeshot::within(piece.base, other.base, range + contact_gap))
        near_.push_back(other);
    }
  }

  bool is_free(Point point) {
    const Base base{point, piece_.base.radius};
    const auto taker = std::ranges::find_if(near_, [&](const Piece& other) {
      return other.side == piece_.side ? overlap(base, other.base)
                                       : overlap(base, other.base) || touching(*terrain_, base, other.base);
    });
    if (taker == near_.end()) return true;
    std::swap(*taker, near_.front());
    return false;
  }

 private:
  const Terrain* terrain_;
  Piece piece_;
  boost::container::small_vector<Piece, 32> near_;
};

std::optional<Way> settle_near(const Walker& walker, const Way& way, Length allowance, const Crowd& crowd,
                               const Suits& suits) {
  const Point wanted = way.back().at;
  const Length spacing = walker.radius() / 2;
  FreePlaceTest room{crowd, walker.piece_at(wanted), spacing * settling_steps};
  const auto building = walker.chart().building_at(wanted);
  const Point start = walker.origin();
  const bool may_stay = suits(start) && crowd.is_free(walker.piece_at(start));
  const auto can_be_had = [&](Point point) {
    return suits(point) && walker.can_stand(point) && !walker.is_parted(wanted, point);
  };
  std::optional<Way> found;
  boost::container::small_vector<Point, 32> awkward;
  first_on_grid(wanted, spacing, settling_steps, [&](Point point) {
    if (may_stay && squared_distance(point, wanted) >= squared_distance(start, wanted)) {
      found = Way{way.front()};
      return true;
    }
    if (squared_distance(start, point) > squared(allowance) || !room.is_free(point)) return false;
    if (walker.chart().building_at(point) != building || is_astride(walker, point)) {
      awkward.push_back(point);
    } else if (can_be_had(point)) {
      found = turn_aside(walker, way, point, allowance);
    }
    return found.has_value();
  });
  for (const Point point : awkward) {
    if (!found && can_be_had(point)) found = turn_aside(walker, way, point, allowance);
  }
  return found;
}

}  // namespace

std::optional<Point> nearest_on_grid(Point centre, Length spacing, int steps, const Suits& suits) {
  return first_on_grid(centre, spacing, steps, suits);
}

std::optional<Point> nearest_footing(const Walker& walker, Point point, const Suits& suits) {
  const Box bounds = walker.chart().bounds(walker.radius());
  point = bounds.nearest(point);
  if (walker.can_stand(point) && suits(point)) return point;

  std::vector<std::pair<Length, const Edge*>> nearest_first;
  for (const Edge& edge : walker.chart().edges()) {
    if (edge.is(barriers(walker.gait().swims))) nearest_first.emplace_back(distance(edge.line, point), &edge);
  }
  std::ranges::make_heap(nearest_first, std::greater{});
  const Length clearance = walker.radius() + elbow_room;
  const auto rank = [&](Point place) {
    return std::pair{grapeshot::distance(place, point), squared_distance(place, walker.origin())};
  };
  std::optional<Point> best;
  for (; !nearest_first.empty(); nearest_first.pop_back()) {
    std::ranges::pop_heap(nearest_first, std::greater{});
    const auto [away, edge] = nearest_first.back();
    if (best && away - clearance > rank(*best).first) break;
    for (const Point clear : places_beside(edge->line, point, clearance)) {
      const Point place = bounds.nearest(clear);
      if ((!best || rank(place) < rank(*best)) && walker.can_stand(place) && suits(place)) best = place;
    }
  }
  return best;
}

std::optional<Point> nearest_footing(const Walker& walker, Point point) {
  return nearest_footing(walker, point, [](Point) { return true; });
}

std::optional<Way> back_along(const Walker& walker, const Way& way, Length spacing, const Suits& suits) {
  for (auto to = way.end() - 1; to != way.begin(); --to) {
    const Stop& from = *(to - 1);
    const Length length = to->length - from.length;
    for (Length along = length; along > 0_in; along -= spacing) {
      const Point point = Segment{from.at, to->at}.at(along.thou(), length.thou());
      if (point == from.at || !suits(point)) continue;
      if (const auto stop = walker.walk(from, point, to->cost)) {
        Way part(way.begin(), to);
        part.push_back(*stop);
        return part;
      }
    }
  }
  return suits(way.front().at) ? std::optional{Way{way.front()}} : std::nullopt;
}

Way settle(const Walker& walker, const Way& way, Length allowance, const Crowd& crowd, const Suits& suits) {
  const auto will_do = [&](Point point) {
    return crowd.is_free(walker.piece_at(point)) && suits(point) && walker.can_stand(point);
  };
  if (will_do(way.back().at) && !is_astride(walker, way.back().at)) return way;
  if (auto near = settle_near(walker, way, allowance, crowd, suits)) return *near;
  return back_along(walker, way, walker.radius() / 2, will_do).value_or(Way{way.front()});
}

}  // namespace grapeshot::geometry
