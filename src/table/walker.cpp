#include "table/walker.hpp"

namespace grapeshot::geometry {
namespace {

// One that cannot pay a toll halts this far short, to be plainly outside the ground that asks it.
constexpr Length short_of_toll = 0.05_in;
// It is quicker to try so many one by one than to index them.
constexpr std::size_t few_enemies = 20;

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
  walker.enemies_box_ = nowhere;
  walker.enemy_index_.reset();
  return walker;
}

Walker Walker::toll_free() const {
  Walker walker = *this;
  walker.gait_.toll = 0_in;
  return walker;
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
  const Segment path{from.at, to};
  if (any_enemy(path.box(), [&](std::size_t enemy) { return is_barred_by(enemy, path); })) return std::nullopt;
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
      const Stop last = furthest(part.back(), way[next].at, allowance);
      if (last.at != part.back().at) part.push_back(last);
      break;
    }
    part.push_back(way[next]);
  }
  return part;
}

}  // namespace grapeshot::geometry
