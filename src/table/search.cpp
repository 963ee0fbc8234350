#include "table/search.hpp"

#include <functional>

namespace grapeshot::geometry {
namespace {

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

bool cannot_be_bettered(const Walker& walker, const Stop& straight) {
  const bool owes_toll =
      walker.start().hindered || (straight.hindered && is_slow(walker.chart().ground_at(straight.at)));
  return straight.cost == straight.length + (owes_toll ? walker.gait().toll : 0_in);
}

[[gnu::always_inline]] inline bool is_in_reach(Point from, Point to, Length reach) {
  return squared_distance(from, to) <= reach.thou() * std::abs(reach.thou());
}

}  // namespace

Search::Search(Walker walker, Goals goals, Length limit)
    : walker_{std::move(walker)}, goals_{std::move(goals)}, limit_{limit} {}

std::optional<Way> Search::way_to(Point goal, Length limit) {
  const Stop start = walker_.start();
  if (goal == start.at) return Way{start};
  aim_ = goal;
  most_ = std::min(limit, limit_);
  if (!is_in_reach(start.at, goal, most_ - start.cost)) return std::nullopt;
  std::optional<Way> best;
  const bool is_opposed = walker_.is_opposed({start.at, goal});
  if (const auto leg = is_opposed ? std::nullopt : walker_.leg(start.at, goal)) {
    const Stop straight = walker_.pay(start, goal, *leg);
    if (straight.cost <= most_) {
      best = {start, straight};
      most_ = straight.cost - hair;
    }
    if (cannot_be_bettered(walker_, straight)) return best;
  }
  if (terrain_ == nullptr) choose_waypoints(walker_.gait().toll > 0_in && !start.hindered);
  if (!best && is_cut_off_from(goal)) return best;
  if (work_) {
    take_down_trials();
  } else {
    open();
    set_out(start);
  }
  // An enemy in the way of the straight line has yet to be noticed.
  return search_for(std::move(best), is_opposed ? 0 : 1);
}

std::optional<Way> Search::search_for(std::optional<Way> best, std::uint32_t first_arrival) {
  const Point goal = aim_.value_or(Point{});
  std::vector<std::uint64_t>& finishes = work_->finishes;
  finishes.clear();
  for (std::uint32_t seen = first_arrival;;) {
    for (; seen < work_->arrivals.size(); ++seen) {
      const Arrival& arrival = work_->arrivals[seen];
      if (!is_in_reach(arrival.stop.at, goal, most_ - arrival.stop.cost) || !arrival.waypoint.skirts(goal)) continue;
      const Length least = arrival.stop.cost + grapeshot::distance(arrival.stop.at, goal);
      push(finishes, (static_cast<std::uint64_t>(least.thou()) << 32U) | seen);
    }
    const Length next_finish =
        finishes.empty() ? most_ + hair : Length::from_thou(static_cast<std::int64_t>(finishes.front() >> 32U));
    const Length next_trial = work_->trials.empty() ? most_ + hair : work_->trials.front().estimate;
    if (std::min(next_finish, next_trial) > most_) return best;
    if (next_trial < next_finish) {
      try_next();
      continue;
    }
    const auto from = static_cast<std::uint32_t>(pop(finishes));
    if (const auto end = last_leg(from)) {
      best = way_through(from, *end);
      most_ = end->cost - hair;
    }
  }
}

const std::vector<Search::Arrival>& Search::flood(std::span<const Stop> starts) {
  for (const Stop& start : starts) head_start_ = std::max(head_start_, grapeshot::distance(start.at, walker_.origin()));
  choose_waypoints(walker_.gait().toll > 0_in);
  open();
  for (const Stop& start : starts) set_out(start);
  for (std::size_t enemy = 0; enemy < work_->noticed.size(); ++enemy) {
    if (work_->noticed[enemy] == 0) notice(enemy);
  }
  while (!work_->trials.empty()) try_next();
  return work_->arrivals;
}

// When the goal changes, the arrivals found so far are still the cheapest. Only the pending trials need sorting again.
void Search::take_down_trials() {
  std::vector<Trial>& trials = work_->trials;
  std::vector<Trial>& deferred = work_->deferred;
  deferred.insert(deferred.end(), trials.begin(), trials.end());
  trials.clear();
  for (std::size_t index = 0; index < deferred.size();) {
    if (is_promising(deferred[index])) {
      push(trials, deferred[index]);
      deferred[index] = deferred.back();
      deferred.pop_back();
    } else {
      ++index;
    }
  }
}

[[gnu::flatten]] inline bool Search::is_promising(Trial& trial) const {
  const Point at = work_->nodes[trial.to].waypoint.at;
  if (aim_ && !is_in_reach(at, *aim_, most_ - trial.cost)) return false;
  trial.estimate = trial.cost + (aim_ ? grapeshot::distance(at, *aim_) : 0_in);
  return true;
}

inline void Search::try_only_below(std::uint32_t node, Length cost) {
  Length& worth_trying = work_->nodes[node].worth_trying;
  worth_trying = lesser(worth_trying, cost);
  work_->fours[node / lanes].worth_trying[node % lanes] = roughly(worth_trying);
}

void Search::set_out(const Stop& start) {
  work_->arrivals.push_back({.stop = start, .waypoint = {.at = start.at}});
  guess(static_cast<std::uint32_t>(work_->arrivals.size() - 1), 0);
}

void Search::arrive(const Stop& stop, std::uint32_t node, std::uint32_t before) {
  const auto from = static_cast<std::uint32_t>(work_->arrivals.size());
  Node& here = work_->nodes[node];
  work_->arrivals.push_back({stop, here.waypoint, before});
  // Arrivals come cheapest first, so after one that has paid the toll no other is of use.
  here.to_beat = stop.hindered ? 0_in : stop.cost;
  try_only_below(node, here.to_beat);
  if (here.in_terrain != none) {
    const Length bare = less_toll(stop);
    const std::uint32_t* const node_of = work_->node_of.data();
    const Node* const nodes = work_->nodes.data();
    terrain_->for_each_link(here.in_terrain, limit_ - stop.cost, [&](const Link& link) {
      const std::uint32_t to = node_of[link.to];
      if (to == none || bare + link.leg.length >= nodes[to].worth_trying) return;
      propose(from, to, walker_.pay(stop, nodes[to].waypoint.at, link.leg), true);
    });
  }
  guess(from, here.in_terrain == none ? 0 : terrain_nodes_);
}

void Search::guess(std::uint32_t from, std::size_t first_node) {
  if (first_node == work_->nodes.size()) return;
  const Stop stop = work_->arrivals[from].stop;
  const Waypoint here = work_->arrivals[from].waypoint;
  const float left = roughly(limit_ - stop.cost);
  const float bare = roughly(less_toll(stop));
  const float outward_x = roughly(here.outward.x) * (2.0F / Length::per_inch);
  const float outward_y = roughly(here.outward.y) * (2.0F / Length::per_inch);
  const float close = roughly(here.close) * roughly(here.close);
  // A rough test that a node is in reach, and that the leg to it passes `skirts` at both ends.
  const auto may_serve = [&](const FourNodes& four) {
    constexpr float leniency = 1.001F;
    const Floats x = four.x - roughly(stop.at.x);
    const Floats y = four.y - roughly(stop.at.y);
    const Floats square = (x * x) + (y * y);
    const Floats reach = least_of(left - four.still_to_go, four.worth_trying - bare);
    const Floats out_here = (x * outward_x) + (y * outward_y);
    const Floats out_there = (x * four.outward_x) + (y * four.outward_y);
    const Floats more = square * leniency;
    const Floats less = square * (1 / leniency);
    return (reach >= 0) & (less <= reach * reach) & ((out_here * out_here <= more) | (less <= close)) &
           ((out_there * out_there <= more) | (less <= four.close));
  };
  const std::size_t skipped = first_node / lanes;
  any_passing(std::span<const FourNodes>{work_->fours}.subspan(skipped), may_serve, [&](std::size_t index) {
    const auto to = static_cast<std::uint32_t>((skipped * lanes) + index);
    const Waypoint& there = work_->nodes[to].waypoint;
    if (to < first_node || !here.skirts(there.at) || !there.skirts(stop.at)) return false;
    const Length length = grapeshot::distance(stop.at, there.at);
    propose(from, to, {there.at, stop.length + length, stop.cost + length, stop.hindered}, false);
    return false;
  });
}

inline void Search::propose(std::uint32_t from, std::uint32_t to, const Stop& stop, bool surveyed) {
  Node& node = work_->nodes[to];
  if (stop.cost + node.still_to_go > limit_ || less_toll(stop) >= node.worth_trying || stop.cost > node.with_toll) {
    return;
  }
  if (surveyed && !walker_.is_opposed({work_->arrivals[from].stop.at, stop.at})) {
    try_only_below(to, stop.cost + hair);
    if (stop.hindered) node.with_toll = stop.cost;
  }
  Trial trial{{}, from, to, stop.length, stop.cost, stop.hindered, surveyed};
  if (is_promising(trial)) {
    push(work_->trials, trial);
  } else {
    work_->deferred.push_back(trial);
  }
}

void Search::try_next() {
  const Trial trial = pop(work_->trials);
  const Stop from = work_->arrivals[trial.from].stop;
  const Point to = work_->nodes[trial.to].waypoint.at;
  Stop stop{to, trial.length, trial.cost, trial.hindered};
  if (less_toll(stop) >= work_->nodes[trial.to].to_beat) return;
  const std::optional<std::size_t> enemy = enemy_across({from.at, to});
  if (enemy && work_->noticed[*enemy] != 0) return;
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

[[gnu::flatten]] std::optional<std::size_t> Search::enemy_across(const Segment& path) const {
  std::optional<std::size_t> found;
  walker_.any_enemy(path, 0_in, [&](std::size_t enemy) {
    if (!walker_.is_barred_by(enemy, path)) return false;
    found = enemy;
    return work_->noticed[enemy] != 0;
  });
  return found;
}

std::optional<Stop> Search::last_leg(std::uint32_t from) {
  const Stop before = work_->arrivals[from].stop;
  const Point goal = aim_.value_or(Point{});
  const std::optional<std::size_t> enemy = enemy_across({before.at, goal});
  if (enemy && work_->noticed[*enemy] != 0) return std::nullopt;
  const auto leg = walker_.leg(before.at, goal);
  if (!leg) return std::nullopt;
  const Stop end = walker_.pay(before, goal, *leg);
  if (end.cost > most_) return std::nullopt;
  if (!enemy) return end;
  notice(*enemy);
  return std::nullopt;
}

Way Search::way_through(std::uint32_t arrival, const Stop& end) const {
  const std::vector<Arrival>& arrivals = work_->arrivals;
  Way way{end};
  for (std::optional at = arrival; at; at = arrivals[*at].before) {
    if (arrivals[*at].stop.at != way.back().at) way.push_back(arrivals[*at].stop);
  }
  std::ranges::reverse(way);
  return way;
}

}  // namespace grapeshot::geometry
