// Chooses the waypoints that a search considers.
#include <cmath>

#include "table/oval.hpp"
#include "table/search.hpp"

namespace grapeshot::geometry {

// Buffers that finished searches have left for reuse. The pool is thread_local so that it needs no lock.
std::vector<std::unique_ptr<Search::Buffers>>& Search::spare_buffers() {
  thread_local std::vector<std::unique_ptr<Buffers>> spare;
  return spare;
}

void Search::ReturnToPool::operator()(Buffers* buffers) const {
  for (const Node& node : buffers->nodes) {
    if (node.in_terrain != none) buffers->node_of[node.in_terrain] = none;
  }
  buffers->nodes.clear();
  buffers->fours.clear();
  buffers->goals.clear();
  buffers->arrivals.clear();
  buffers->trials.clear();
  buffers->deferred.clear();
  spare_buffers().emplace_back(buffers);
}

void Search::choose_waypoints(bool may_escape_toll) {
  const Gait& gait = walker_.gait();
  const bool by_the_inch = gait.slow_cost > 1 || gait.rates;
  terrain_ = &walker_.chart().waypoints({.radius = walker_.radius(),
                                         .swims = gait.swims,
                                         .shuns_slow_ground = by_the_inch || may_escape_toll,
                                         .pays_by_the_inch = by_the_inch,
                                         .shuns_obstacles = gait.obstacle > 0_in || may_escape_toll});
}

bool Search::is_cut_off_from(Point goal) const {
  // Regions are consulted only for a detour wider than this. A narrower search fails quickly anyway, so most tables
  // never need their regions mapped.
  constexpr Length wide_detour = 12_in;
  return most_ > grapeshot::distance(walker_.origin(), goal) + wide_detour &&
         terrain_->regions().lie_apart(walker_.origin(), goal) && walker_.can_stand(walker_.origin());
}

// It is only a bound, so it may be rough if it errs on the low side.
[[gnu::always_inline]] inline Length Search::still_to_go(Point at) const {
  Floats squares = in_every_lane(std::numeric_limits<float>::max());
  for (const FourGoals& four : work_->goals) {
    const Floats x = four.x - roughly(at.x);
    const Floats y = four.y - roughly(at.y);
    squares = least_of(squares, (x * x) + (y * y));
  }
  squares = least_of(squares, __builtin_shufflevector(squares, squares, 2, 3, 0, 1));
  squares = least_of(squares, __builtin_shufflevector(squares, squares, 1, 0, 3, 2));
  const float nearest = std::sqrt(squares[0]);
  return greater(Length::from_thou(static_cast<std::int64_t>(nearest)) - hair - goals_.radius, 0_in);
}

inline bool Search::is_within_limit(Point at, Length still_to_go) const {
  const Length budget = limit_ + head_start_ - still_to_go;
  return budget >= 0_in && squared_distance(walker_.origin(), at) <= squared(budget);
}

void Search::open() {
  auto& spare = spare_buffers();
  if (spare.empty()) spare.push_back(std::make_unique<Buffers>());
  work_.reset(spare.back().release());
  spare.pop_back();

  const std::vector<Waypoint>& all = terrain_->all();
  if (work_->node_of.size() < all.size()) work_->node_of.resize(all.size(), none);
  work_->noticed.assign(walker_.enemies().size(), 0);
  const Point centre = goals_.centres.front();
  Length spread;
  for (std::size_t index = 0; index < goals_.centres.size(); ++index) {
    const Point other = goals_.centres[index];
    spread = greater(spread, grapeshot::distance(centre, other));
    if (index % lanes == 0) work_->goals.push_back({in_every_lane(roughly(other.x)), in_every_lane(roughly(other.y))});
    work_->goals.back().x[index % lanes] = roughly(other.x);
    work_->goals.back().y[index % lanes] = roughly(other.y);
  }
  const Oval oval =
      oval_round({walker_.origin(), centre}, std::min(limit_ + head_start_ + goals_.radius + spread, unlimited));
  terrain_->for_each_near(oval.box, [&](std::uint32_t index) {
    if (!oval.may_hold(all[index].at)) return;
    const Length rest = still_to_go(all[index].at);
    if (is_within_limit(all[index].at, rest)) add_node(all[index], index, rest);
  });
  terrain_nodes_ = work_->nodes.size();
}

void Search::add_node(const Waypoint& waypoint, std::uint32_t in_terrain, Length still_to_go) {
  const std::size_t lane = work_->nodes.size() % lanes;
  if (in_terrain != none) work_->node_of[in_terrain] = static_cast<std::uint32_t>(work_->nodes.size());
  work_->nodes.push_back({waypoint, in_terrain, still_to_go});
  FourNodes& four = lane == 0 ? work_->fours.emplace_back() : work_->fours.back();
  four.x[lane] = roughly(waypoint.at.x);
  four.y[lane] = roughly(waypoint.at.y);
  four.outward_x[lane] = roughly(waypoint.outward.x) * (2.0F / Length::per_inch);
  four.outward_y[lane] = roughly(waypoint.outward.y) * (2.0F / Length::per_inch);
  four.close[lane] = roughly(waypoint.close) * roughly(waypoint.close);
  four.still_to_go[lane] = roughly(still_to_go);
  four.worth_trying[lane] = roughly(unlimited);
}

// Adds waypoints round an enemy, and round any others that stand too close to it to pass between.
void Search::notice(std::size_t enemy) {
  using Enemies = boost::container::small_vector<std::size_t, 16>;
  const auto enemies = walker_.enemies();
  const std::size_t first_new = work_->nodes.size();
  Enemies knot{enemy};
  Enemies neighbours;
  work_->noticed[enemy] = 1;
  for (std::size_t next = 0; next < knot.size(); ++next) {
    const std::size_t index = knot[next];
    const auto waypoints = waypoints_round(enemies[index].centre, enemies[index].radius);
    const Point centre = enemies[index].centre;
    neighbours.clear();
    walker_.any_enemy({centre, centre}, grapeshot::distance(centre, waypoints.front().at), [&](std::size_t other) {
      if (other != index) neighbours.push_back(other);
      return false;
    });
    for (const Waypoint& waypoint : waypoints) {
      const auto cover = std::ranges::find_if(
          neighbours, [&](std::size_t other) { return overlap(enemies[other], {waypoint.at, 0_in}); });
      if (cover == neighbours.end()) {
        const Length rest = still_to_go(waypoint.at);
        if (is_within_limit(waypoint.at, rest) && walker_.can_stand(waypoint.at)) add_node(waypoint, none, rest);
      } else if (std::exchange(work_->noticed[*cover], 1) == 0) {
        knot.push_back(*cover);
      }
    }
  }
  for (std::uint32_t from = 0; from < work_->arrivals.size(); ++from) guess(from, first_new);
}

}  // namespace grapeshot::geometry
