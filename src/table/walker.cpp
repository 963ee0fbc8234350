#include "table/walker.hpp"

#include "table/memo.hpp"

namespace grapeshot::geometry {
namespace {

// A figure that cannot pay a toll halts this far short of the ground that charges it.
constexpr Length short_of_toll = 0.05_in;
// Up to this many enemies, testing each in turn is quicker than indexing them.
constexpr std::size_t few_enemies = 48;

struct StrideAsked {
  std::uint64_t chart = 0;
  Stop from;
  Point to;
  Length radius, allowance;
  Gait gait;

  bool operator==(const StrideAsked&) const = default;
  std::uint64_t hash() const { return scatter(from.at, to, allowance); }
};
using KnownStrides = Memo<StrideAsked, Stop, 11>;

}  // namespace

Route route_along(const Way& way) {
  if (way.size() == 1) return {.points = {way.front().at}};
  Route route{.length = way.back().length, .cost = way.back().cost, .hindered = way.back().hindered};
  route.points.reserve(way.size());
  for (const Stop& stop : way) route.points.push_back(stop.at);
  return route;
}

Walker::Walker(const Crowd& crowd, const Piece& piece, const Gait& gait, Length horizon)
    : chart_{&crowd.terrain().chart()}, piece_{piece}, gait_{gait}, start_{start_at(piece.base.centre)} {
  for (const Piece& other : crowd.pieces()) {
    if (other.side == piece.side || !grapeshot::within(piece.base, other.base, horizon)) continue;
    // One that a rule has left overlapping an enemy can still walk away.
    const Length apart = overlap(piece.base, other.base) ? grapeshot::distance(origin(), other.base.centre) - hair
                                                         : other.base.radius + radius();
    const std::size_t lane = enemies_.size() % lanes;
    FourEnemies& four = lane == 0 ? fours_.emplace_back() : fours_.back();
    four.x[lane] = roughly(other.base.centre.x);
    four.y[lane] = roughly(other.base.centre.y);
    four.radius[lane] = roughly(apart);
    enemies_.push_back({other.base.centre, apart});
    enemies_box_ =
        enemies_box_.with(other.base.centre - Point{apart, apart}).with(other.base.centre + Point{apart, apart});
  }
  if (enemies_.size() <= few_enemies) return;
  std::vector<Box> boxes;
  boxes.reserve(enemies_.size());
  for (const Base& enemy : enemies_) boxes.push_back(box_of(enemy.centre).grown(enemy.radius));
  enemy_index_ = std::make_shared<const BoxIndex>(boxes, chart_->bounds(0_in).high);
}

Walker Walker::heedless() const {
  Walker walker = *this;
  walker.enemies_.clear();
  walker.fours_.clear();
  walker.enemies_box_ = nowhere;
  walker.enemy_index_.reset();
  return walker;
}

Walker Walker::toll_free() const {
  Walker walker = *this;
  walker.gait_.toll = 0_in;
  return walker;
}

[[gnu::flatten]] bool Walker::is_opposed(const Segment& path) const {
  return any_enemy(path, 0_in, [&](std::size_t enemy) { return is_barred_by(enemy, path); });
}

bool Walker::keeps_from_enemies(Point point, Length more_than) const {
  return std::ranges::all_of(enemies(), [&](const Base& enemy) {
    return squared_distance(enemy.centre, point) > squared(enemy.radius + more_than);
  });
}

Stop Walker::start_at(Point point) const {
  const bool slowed = is_slow(chart_->ground_at(point));
  return {.at = point, .cost = slowed ? gait_.toll : 0_in, .hindered = slowed};
}

std::optional<Stop> Walker::walk(const Stop& from, Point to, Length allowance) const {
  if (from.cost > allowance || squared_distance(from.at, to) > squared(allowance - from.cost)) return std::nullopt;
  if (is_opposed({from.at, to})) return std::nullopt;
  const auto over = leg(from.at, to);
  if (!over) return std::nullopt;
  const Stop stop = pay(from, to, *over);
  return stop.cost <= allowance ? std::optional{stop} : std::nullopt;
}

Stop Walker::furthest(const Stop& from, Point to, Length allowance, Length precision) const {
  const Length length = grapeshot::distance(from.at, to);
  Length too_far = std::min(length, allowance - from.cost);
  if (too_far <= 0_in) return from;
  const auto walk_for = [&](Length along) {
    return walk(from, Segment{from.at, to}.at(along.thou(), length.thou()), allowance);
  };
  if (const auto stop = walk_for(too_far)) return *stop;
  Stop best = from;
  Length reached;
  while (too_far - reached > precision) {
    const Length half_way = (reached + too_far) / 2;
    if (const auto stop = walk_for(half_way)) {
      best = *stop;
      reached = half_way;
    } else {
      too_far = half_way;
    }
  }
  if (best.hindered || gait_.toll == 0_in || precision > short_of_toll) return best;
  return reached > short_of_toll ? walk_for(reached - short_of_toll).value_or(best) : from;
}

Way Walker::cut(const Way& way, Length allowance) const {
  Way part{way.front()};
  for (std::size_t next = 1; next < way.size(); ++next) {
    if (way[next].cost > allowance) {
      const Segment path{part.back().at, way[next].at};
      const auto find = [&] { return furthest(part.back(), path.b, allowance); };
      const bool passes_close = std::ranges::any_of(
          enemies(), [&](const Base& enemy) { return within(path, enemy.centre, enemy.radius + (hair * 2)); });
      const Stop last = passes_close ? find()
                                     : KnownStrides::answer(
                                           {chart_->serial(), part.back(), path.b, radius(), allowance, gait_}, find);
      if (last.at != part.back().at) part.push_back(last);
      break;
    }
    part.push_back(way[next]);
  }
  return part;
}

}  // namespace grapeshot::geometry
