#include "table/search.hpp"

#include <functional>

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

bool cannot_be_bettered(const Walker& walker, const Stop& straight) {
  const bool owes_toll =
      walker.start().hindered || (straight.hindered && is_slow(walker.chart().ground_at(straight.at)));
  return straight.cost == straight.length + (owes_toll ? walker.gait().toll : 0_in);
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
  if (terrain_ == nullptr) open({&start, 1});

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
  open(starts);
  for (std::size_t enemy = 0; enemy < noticed_.size(); ++enemy) {
    if (!noticed_[enemy]) notice(enemy);
  }
  while (!trials_.empty()) try_next();
  return arrivals_;
}

void Search::open(std::span<const Stop> starts) {
  const Gait& gait = walker_.gait();
  terrain_ = &walker_.chart().waypoints({walker_.radius(), gait.swims, gait.slow_cost > 1});
  progress_.resize(terrain_->all().size());
  noticed_.resize(walker_.enemies().size());
  trials_.reserve(usual_trials);
  arrivals_.reserve(usual_arrivals);
  for (const Stop& start : starts) arrive({.stop = start, .waypoint = {.at = start.at}}, std::nullopt);
}

void Search::arrive(const Arrival& arrival, std::optional<std::uint32_t> waypoint) {
  const auto from = static_cast<std::uint32_t>(arrivals_.size());
  arrivals_.push_back(arrival);
  // Arrivals come cheapest first, so after one that has paid the toll no other is of use.
  if (waypoint) progress_[*waypoint].to_beat = arrival.stop.hindered ? 0_in : arrival.stop.cost;
  const bool is_linked = waypoint && *waypoint < terrain_->all().size();
  if (is_linked) {
    for (const Link& link : terrain_->links_from(*waypoint)) {
      propose({.from = from, .to = link.to, .leg = link.leg, .surveyed = true});
    }
  }
  guess(from, is_linked ? terrain_->all().size() : 0);
}

void Search::guess(std::uint32_t from, std::size_t first_waypoint) {
  const Arrival& arrival = arrivals_[from];
  const Point at = arrival.stop.at;
  const std::int64_t reach = squared(limit_ - arrival.stop.cost);
  for (auto to = static_cast<std::uint32_t>(first_waypoint); to < progress_.size(); ++to) {
    const Waypoint& next = waypoint(to);
    if (squared_distance(at, next.at) > reach || !next.skirts(at) || !arrival.waypoint.skirts(next.at)) continue;
    if (improves(to, arrival.stop))
      propose({.from = from, .to = to, .leg = {.length = grapeshot::distance(at, next.at)}});
  }
}

void Search::propose(Trial trial) {
  const Stop stop = walker_.pay(arrivals_[trial.from].stop, waypoint(trial.to).at, trial.leg);
  if (stop.cost > limit_ || !improves(trial.to, stop)) return;
  Length& still_to_go = progress_[trial.to].still_to_go;
  if (still_to_go < 0_in) still_to_go = gap({stop.at, 0_in}, goals_);
  trial.estimate = stop.cost + still_to_go;
  if (trial.estimate <= limit_) push(trials_, trial);
}

void Search::try_next() {
  const Trial trial = pop(trials_);
  const Stop from = arrivals_[trial.from].stop;
  const Waypoint to = waypoint(trial.to);
  Stop stop = walker_.pay(from, to.at, trial.leg);
  if (!improves(trial.to, stop)) return;
  if (!trial.surveyed) {
    const auto leg = walker_.leg(from.at, to.at);
    if (!leg) return;
    const Length hoped = std::exchange(stop, walker_.pay(from, to.at, *leg)).cost;
    if (stop.cost > hoped) {
      propose({.from = trial.from, .to = trial.to, .leg = *leg, .surveyed = true});
      return;
    }
  }
  if (passes_enemies({from.at, to.at})) arrive({stop, to, trial.from}, trial.to);
}

bool Search::improves(std::uint32_t waypoint, const Stop& stop) const {
  return stop.cost - (stop.hindered ? walker_.gait().toll : 0_in) < progress_[waypoint].to_beat;
}

bool Search::passes_enemies(const Segment& path) {
  const auto enemies = walker_.enemies();
  const Box box = path.box();
  std::optional<std::size_t> newcomer;
  for (std::size_t enemy = 0; enemy < enemies.size(); ++enemy) {
    if (!bars(enemies[enemy], path, box)) continue;
    if (noticed_[enemy]) return false;
    newcomer = enemy;
  }
  if (newcomer) notice(*newcomer);
  return !newcomer;
}

// Those who stand too close to it to pass between are noticed with it.
void Search::notice(std::size_t enemy) {
  const auto enemies = walker_.enemies();
  const std::size_t first_new = progress_.size();
  boost::container::small_vector<std::size_t, usual_arrivals> knot{enemy};
  noticed_[enemy] = true;
  for (std::size_t next = 0; next < knot.size(); ++next) {
    const Base& circle = enemies[knot[next]];
    for (const Waypoint& waypoint : waypoints_round(circle.centre, circle.radius)) {
      const auto on_it =
          std::ranges::find_if(enemies, [&](const Base& other) { return overlap(other, {waypoint.at, 0_in}); });
      const auto other = static_cast<std::size_t>(on_it - enemies.begin());
      if (on_it == enemies.end()) {
        if (walker_.can_stand(waypoint.at)) round_enemies_.push_back(waypoint);
      } else if (!noticed_[other]) {
        noticed_[other] = true;
        knot.push_back(other);
      }
    }
  }
  progress_.resize(terrain_->all().size() + round_enemies_.size());
  for (std::uint32_t from = 0; from < arrivals_.size(); ++from) guess(from, first_new);
}

std::optional<Stop> Search::last_leg(std::uint32_t from, Point goal, Length limit) {
  const Stop before = arrivals_[from].stop;
  const auto leg = walker_.leg(before.at, goal);
  if (!leg) return std::nullopt;
  const Stop end = walker_.pay(before, goal, *leg);
  return end.cost <= limit && passes_enemies({before.at, goal}) ? std::optional{end} : std::nullopt;
}

Way Search::way_through(std::uint32_t arrival, const Stop& end) const {
  Way way{end};
  for (std::optional at = arrival; at; at = arrivals_[*at].before) {
    if (arrivals_[*at].stop.at != way.back().at) way.push_back(arrivals_[*at].stop);
  }
  std::reverse(way.begin(), way.end());
  return way;
}

const Waypoint& Search::waypoint(std::size_t index) const {
  const auto& fixed = terrain_->all();
  return index < fixed.size() ? fixed[index] : round_enemies_[index - fixed.size()];
}

}  // namespace grapeshot::geometry
