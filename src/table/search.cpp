#include "table/search.hpp"

#include <functional>
#include <numeric>

#include "table/known_ways.hpp"

namespace grapeshot::geometry {
namespace {

constexpr std::size_t usual_trials = 128;
constexpr std::size_t usual_arrivals = 16;

template <class Heap, class Item>
void push(Heap& heap, const Item& item) {
  heap.push_back(item);
  std::push_heap(heap.begin(), heap.end(), std::greater<>{});
}

template <class Heap>
auto pop(Heap& heap) {
  std::pop_heap(heap.begin(), heap.end(), std::greater<>{});
  const auto item = heap.back();
  heap.pop_back();
  return item;
}

// Keeps those that pass, without a branch, since no processor could foresee which will.
template <class Test>
std::span<std::uint32_t> sift(std::span<std::uint32_t> items, const Test& test) {
  std::size_t kept = 0;
  for (const std::uint32_t item : items) {
    items[kept] = item;
    kept += static_cast<std::size_t>(test(item));
  }
  return items.first(kept);
}

// A rectangle round the ellipse of places that a way of some length between two points could pass.
struct Oval {
  Segment foci;
  std::int64_t across = 0, beyond = 0;  ///< Each times the distance between the foci.
  Box box;

  bool may_hold(Point point) const {
    const std::int64_t along = dot(foci.step(), point - foci.a);
    return std::abs(foci.side_of(point)) <= across && along >= -beyond &&
           along <= dot(foci.step(), foci.step()) + beyond;
  }
};

Oval oval_round(const Segment& foci, Length length) {
  const std::int64_t apart = grapeshot::distance(foci.a, foci.b).thou();
  const std::int64_t breadth = square_root(squared(length) - dot(foci.step(), foci.step()));
  const auto half_extent = [&](Length other_way) {
    return Length::from_thou((square_root(squared(length) - squared(other_way)) / 2) + 2);
  };
  const Point half{half_extent(foci.step().y), half_extent(foci.step().x)};
  return {foci, (breadth + 1) / 2 * apart, (length.thou() - apart + 2) / 2 * apart,
          Box{foci.at(1, 2) - half, foci.at(1, 2) + half}};
}

bool cannot_be_bettered(const Walker& walker, const Stop& straight) {
  const bool owes_toll =
      walker.start().hindered || (straight.hindered && is_slow(walker.chart().ground_at(straight.at)));
  return straight.cost == straight.length + (owes_toll ? walker.gait().toll : 0_in);
}

std::optional<Way> way_costing(const Walker& walker, Point goal, Length most) {
  if (walker.start().hindered || walker.gait().toll == 0_in || !is_slow(walker.chart().ground_at(goal))) {
    return Search{walker, {goal, 0_in}, most}.way_to(goal);
  }
  // The toll must be paid in the end, so there is no use in looking for ways round it.
  auto way = Search{walker.toll_free(), {goal, 0_in}, most}.way_to(goal);
  if (!way) return way;
  for (Stop& stop : *way) stop.cost += stop.hindered ? walker.gait().toll : 0_in;
  return way;
}

}  // namespace

Search::Search(Walker walker, const Base& goals, Length limit)
    : walker_{std::move(walker)}, goals_{goals}, limit_{limit} {}

std::optional<Way> Search::way_to(Point goal, Length limit) {
  const Stop start = walker_.start();
  if (goal == start.at) return Way{start};
  limit = std::min(limit, limit_);
  if (start.cost > limit || squared_distance(start.at, goal) > squared(limit - start.cost)) return std::nullopt;
  const auto straight = walker_.walk(start, goal);
  if (straight && cannot_be_bettered(walker_, *straight)) {
    return straight->cost <= limit ? std::optional{Way{start, *straight}} : std::nullopt;
  }
  if (terrain_ == nullptr) {
    aim_ = goal;
    open(walker_.gait().toll > 0_in && !start.hindered);
    set_out(start);
  }
  if (aim_ != goal) aim_at(goal);
  return search_for(goal, limit);
}

std::optional<Way> Search::search_for(Point goal, Length limit) {
  std::optional<Way> best;
  boost::container::small_vector<std::pair<Length, std::uint32_t>, usual_arrivals> finishes;
  for (std::uint32_t seen = 0;;) {
    for (; seen < arrivals_.size(); ++seen) {
      const Arrival& arrival = arrivals_[seen];
      if (!arrival.waypoint.skirts(goal)) continue;
      const Length least = arrival.stop.cost + grapeshot::distance(arrival.stop.at, goal);
      if (least <= limit) push(finishes, std::pair{least, seen});
    }
    const Length next_finish = finishes.empty() ? limit + hair : finishes.front().first;
    const Length next_trial = trials_.empty() ? limit + hair : trials_.front().estimate;
    if (std::min(next_finish, next_trial) > limit) return best;
    if (next_trial < next_finish) {
      try_next();
      continue;
    }
    const std::uint32_t from = pop(finishes).second;
    if (const auto end = last_leg(from, goal, limit)) {
      best = way_through(from, *end);
      limit = end->cost - hair;
    }
  }
}

const std::vector<Search::Arrival>& Search::flood(std::span<const Stop> starts) {
  for (const Stop& start : starts) head_start_ = std::max(head_start_, grapeshot::distance(start.at, walker_.origin()));
  open(walker_.gait().toll > 0_in);
  for (const Stop& start : starts) set_out(start);
  for (std::size_t enemy = 0; enemy < noticed_.size(); ++enemy) {
    if (!noticed_[enemy]) notice(enemy);
  }
  while (!trials_.empty()) try_next();
  return arrivals_;
}

void Search::open(bool may_escape_toll) {
  const Gait& gait = walker_.gait();
  const bool by_the_inch = gait.slow_cost > 1 || gait.rates;
  terrain_ = &walker_.chart().waypoints({.radius = walker_.radius(),
                                         .swims = gait.swims,
                                         .shuns_slow_ground = by_the_inch || may_escape_toll,
                                         .pays_by_the_inch = by_the_inch,
                                         .shuns_obstacles = gait.obstacle > 0_in || may_escape_toll});
  const std::vector<Waypoint>& all = terrain_->all();
  node_of_.assign(all.size(), none);
  nodes_.reserve(usual_trials);
  const Oval oval =
      oval_round({walker_.origin(), goals_.centre}, std::min(limit_ + head_start_ + goals_.radius, unlimited));
  terrain_->for_each_near(oval.box, [&](std::uint32_t index) {
    if (oval.may_hold(all[index].at)) add_node(all[index], index);
  });
  terrain_nodes_ = nodes_.size();
  noticed_.resize(walker_.enemies().size());
  trials_.reserve(usual_trials);
  arrivals_.reserve(usual_arrivals);
}

// What has been found stays the cheapest, whatever the goal; only the order of the rest changes.
void Search::aim_at(Point goal) {
  aim_ = goal;
  for (Node& node : nodes_) node.to_aim = grapeshot::distance(node.waypoint.at, goal);
  for (Trial& trial : trials_) trial.estimate = trial.cost + nodes_[trial.to].to_aim;
  std::ranges::make_heap(trials_, std::greater{});
}

void Search::add_node(const Waypoint& waypoint, std::uint32_t in_terrain) {
  const Length still_to_go = goals_.radius < unlimited ? gap({waypoint.at, 0_in}, goals_) : 0_in;
  const Length budget = limit_ + head_start_ - still_to_go;
  if (budget < 0_in || squared_distance(walker_.origin(), waypoint.at) > squared(budget)) return;
  if (in_terrain != none) node_of_[in_terrain] = static_cast<std::uint32_t>(nodes_.size());
  const bool is_only_goal = aim_ == goals_.centre && goals_.radius == 0_in;
  const Length to_aim = aim_ && !is_only_goal ? grapeshot::distance(waypoint.at, *aim_) : still_to_go;
  nodes_.push_back({waypoint, in_terrain, still_to_go, to_aim});
}

void Search::set_out(const Stop& start) {
  arrivals_.push_back({.stop = start, .waypoint = {.at = start.at}});
  guess(static_cast<std::uint32_t>(arrivals_.size() - 1), 0);
}

void Search::arrive(const Stop& stop, std::uint32_t node, std::uint32_t before) {
  const auto from = static_cast<std::uint32_t>(arrivals_.size());
  arrivals_.push_back({stop, nodes_[node].waypoint, before});
  // Arrivals come cheapest first, so after one that has paid the toll no other is of use.
  nodes_[node].to_beat = stop.hindered ? 0_in : stop.cost;
  const std::uint32_t in_terrain = nodes_[node].in_terrain;
  if (in_terrain != none) {
    terrain_->for_each_link(in_terrain, limit_ - stop.cost, [&](const Link& link) {
      const std::uint32_t to = node_of_[link.to];
      if (to != none) propose(from, to, walker_.pay(stop, nodes_[to].waypoint.at, link.leg), true);
    });
  }
  guess(from, in_terrain == none ? 0 : terrain_nodes_);
}

void Search::guess(std::uint32_t from, std::size_t first_node) {
  const Stop stop = arrivals_[from].stop;
  const Waypoint here = arrivals_[from].waypoint;
  const Length bare = stop.cost - (stop.hindered ? walker_.gait().toll : 0_in);
  const std::size_t count = nodes_.size();
  if (shortlist_.size() < count) shortlist_.resize(2 * count);
  std::span<std::uint32_t> left = std::span{shortlist_}.first(count - first_node);
  std::iota(left.begin(), left.end(), first_node);
  left = sift(left, [&, limit = limit_ - stop.cost](std::uint32_t to) {
    const Node& next = nodes_[to];
    const std::int64_t reach = std::min(limit - next.still_to_go, next.to_beat - bare).thou();
    return squared_distance(stop.at, next.waypoint.at) <= reach * std::abs(reach);
  });
  if (here.outward != Point{}) left = sift(left, [&](std::uint32_t to) { return here.skirts(nodes_[to].waypoint.at); });
  for (const std::uint32_t to : sift(left, [&](std::uint32_t node) { return nodes_[node].waypoint.skirts(stop.at); })) {
    const Node& next = nodes_[to];
    const Length length = grapeshot::distance(stop.at, next.waypoint.at);
    propose(from, to, {next.waypoint.at, stop.length + length, stop.cost + length, stop.hindered}, false);
  }
}

inline void Search::propose(std::uint32_t from, std::uint32_t to, const Stop& stop, bool surveyed) {
  if (stop.cost + nodes_[to].still_to_go > limit_ || !improves(to, stop)) return;
  push(trials_, Trial{stop.cost + nodes_[to].to_aim, from, to, stop.length, stop.cost, stop.hindered, surveyed});
}

void Search::try_next() {
  const Trial trial = pop(trials_);
  const Stop from = arrivals_[trial.from].stop;
  const Point to = nodes_[trial.to].waypoint.at;
  Stop stop{to, trial.length, trial.cost, trial.hindered};
  if (!improves(trial.to, stop)) return;
  const std::optional<std::size_t> enemy = enemy_across({from.at, to});
  if (enemy && noticed_[*enemy]) return;
  if (!trial.surveyed) {
    const auto leg = walker_.leg(from.at, to);
    if (!leg) return;
    const Length hoped = std::exchange(stop, walker_.pay(from, to, *leg)).cost;
    if (stop.cost > hoped) {
      propose(trial.from, trial.to, stop, true);
      return;
    }
  }
  if (enemy) {
    notice(*enemy);
  } else {
    arrive(stop, trial.to, trial.from);
  }
}

bool Search::improves(std::uint32_t node, const Stop& stop) const {
  return stop.cost - (stop.hindered ? walker_.gait().toll : 0_in) < nodes_[node].to_beat;
}

std::optional<std::size_t> Search::enemy_across(const Segment& path) const {
  std::optional<std::size_t> found;
  walker_.any_enemy(path.box(), [&](std::size_t enemy) {
    if (!walker_.is_barred_by(enemy, path)) return false;
    found = enemy;
    return noticed_[enemy];
  });
  return found;
}

// Those who stand too close to it to pass between are noticed with it.
void Search::notice(std::size_t enemy) {
  const auto enemies = walker_.enemies();
  const std::size_t first_new = nodes_.size();
  boost::container::small_vector<std::size_t, usual_arrivals> knot{enemy};
  noticed_[enemy] = true;
  for (std::size_t next = 0; next < knot.size(); ++next) {
    const Base& circle = enemies[knot[next]];
    for (const Waypoint& waypoint : waypoints_round(circle.centre, circle.radius)) {
      std::size_t other = 0;
      const bool is_covered = walker_.any_enemy(box_of(waypoint.at), [&](std::size_t index) {
        other = index;
        return overlap(enemies[index], {waypoint.at, 0_in});
      });
      if (!is_covered) {
        if (walker_.can_stand(waypoint.at)) add_node(waypoint, none);
      } else if (!noticed_[other]) {
        noticed_[other] = true;
        knot.push_back(other);
      }
    }
  }
  for (std::uint32_t from = 0; from < arrivals_.size(); ++from) guess(from, first_new);
}

std::optional<Stop> Search::last_leg(std::uint32_t from, Point goal, Length limit) {
  const Stop before = arrivals_[from].stop;
  const std::optional<std::size_t> enemy = enemy_across({before.at, goal});
  if (enemy && noticed_[*enemy]) return std::nullopt;
  const auto leg = walker_.leg(before.at, goal);
  if (!leg) return std::nullopt;
  const Stop end = walker_.pay(before, goal, *leg);
  if (end.cost > limit) return std::nullopt;
  if (!enemy) return end;
  notice(*enemy);
  return std::nullopt;
}

Way Search::way_through(std::uint32_t arrival, const Stop& end) const {
  Way way{end};
  for (std::optional at = arrival; at; at = arrivals_[*at].before) {
    if (arrivals_[*at].stop.at != way.back().at) way.push_back(arrivals_[*at].stop);
  }
  std::ranges::reverse(way);
  return way;
}

std::optional<Way> way_within(const Walker& walker, Point goal, Length longest_detour) {
  const Point start = walker.origin();
  const Length longest = grapeshot::distance(start, goal) + longest_detour;
  const auto find = [&] { return way_costing(walker, goal, walker.start().cost + longest); };
  const bool may_be_opposed = std::ranges::any_of(walker.enemies(), [&](const Base& enemy) {
    return grapeshot::distance(start, enemy.centre) + grapeshot::distance(enemy.centre, goal) <=
           longest + ((enemy.radius + hair) * 2);
  });
  if (may_be_opposed) return find();
  return KnownWays::of_this_thread().answer(
      {walker.chart().serial(), start, goal, walker.radius(), longest, walker.gait()}, find);
}

}  // namespace grapeshot::geometry
