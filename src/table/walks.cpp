#include "table/walks.hpp"

#include <algorithm>
#include <list>
#include <queue>

#include "table/memo.hpp"
#include "table/polygon.hpp"
#include "table/walker.hpp"
#include "table/walking_grid.hpp"

namespace grapeshot {
namespace {

using geometry::WalkingGrid;

constexpr std::size_t most_fields_kept = 48;

Point nearest_of_goal(const Points& goal, Point at) {
  if (goal.size() > 2) return nearest_in(goal, at);
  return goal.size() == 1 ? goal.front() : nearest_on(geometry::Segment{goal.front(), goal.back()}, at);
}

std::vector<Walks::Start> starts_at(const geometry::Chart& chart, const Points& goal) {
  const WalkingGrid& grid = chart.grid();
  const Length reach = grid.spacing() * 3 / 2;
  std::vector<Walks::Start> starts;
  grid.for_each_in(geometry::box_of(goal).grown(reach), [&](std::size_t cell) {
    const Point from = grid.centre(cell);
    const Point end = nearest_of_goal(goal, from);
    const Length cost = distance(from, end);
    const bool gets_there = end == from || (cost <= reach && chart.can_stand({end, 0_in}, false) &&
                                            !chart.lies_across({from, end}, geometry::barriers(false)));
    if (gets_there) starts.push_back({cell, {cost, end}});
  });
  return starts;
}

/// The cells of water that lie beside ground from which the goal can be walked to.
void add_landings(const Terrain& land, const WalkingGrid& water, const Walks& on_foot,
                  std::vector<Walks::Start>& starts) {
  const WalkingGrid& ground = land.chart().grid();
  for (std::size_t shore = 0; shore < ground.size(); ++shore) {
    if (!ground.is_usable(shore) || water.is_usable(shore)) continue;
    const Point at = ground.centre(shore);
    water.for_each_in(geometry::box_of(at).grown(water.spacing() * 3 / 2), [&](std::size_t cell) {
      if (const auto walk = on_foot.from(at))
        starts.push_back({cell, {walk->cost + distance(at, water.centre(cell)), at}});
    });
  }
}

struct KeptField {
  std::uint64_t land = 0, water = 0;
  Points goal;
  WalksPtr walks;
};

/// The cache is thread_local so that it needs no lock. Its key holds all that a field depends on.
template <class Make>
WalksPtr kept_field(std::uint64_t land, std::uint64_t water, const Points& goal, const Make& make) {
  thread_local std::list<KeptField> kept;
  const auto found = std::ranges::find_if(
      kept, [&](const KeptField& it) { return it.land == land && it.water == water && it.goal == goal; });
  if (found != kept.end()) {
    kept.splice(kept.begin(), kept, found);
  } else {
    kept.push_front({land, water, goal, make()});
    if (kept.size() > most_fields_kept) kept.pop_back();
  }
  return kept.front().walks;
}

}  // namespace

Walks::Walks(const WalkingGrid& grid, std::vector<Start> starts)
    : grid_{&grid}, serial_{next_serial()}, costs_(grid.size(), geometry::unlimited), start_of_(grid.size()) {
  using Reached = std::pair<Length, std::size_t>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
  const auto reach = [&](std::size_t cell, Length cost, std::size_t start) {
    if (cost >= costs_[cell]) return false;
    costs_[cell] = cost;
    start_of_[cell] = static_cast<std::uint16_t>(start);
    frontier.emplace(cost, cell);
    return true;
  };
  // The cheapest first, so that a cell keeps one start at most.
  std::ranges::stable_sort(starts, {}, [](const Start& start) { return start.rest.cost; });
  for (const Start& start : starts) {
    if (reach(start.cell, start.rest.cost, starts_.size())) starts_.push_back(start);
  }
  while (!frontier.empty()) {
    const Reached next = frontier.top();
    frontier.pop();
    if (next.first > costs_[next.second]) continue;
    grid.for_each_link(next.second,
                       [&](std::size_t cell, Length step) { reach(cell, next.first + step, start_of_[next.second]); });
  }
}

void Walks::keep_best(std::size_t cell, Point at, std::optional<Walk>& best) const {
  if (costs_[cell] == geometry::unlimited) return;
  const Length cost = costs_[cell] + distance(at, grid_->centre(cell));
  if (!best || cost < best->cost) best = {cost, starts_[start_of_[cell]].rest.end};
}

std::optional<Walk> Walks::from(Point at) const {
  std::optional<Walk> best;
  grid_->for_each_round(at, [&](std::size_t cell) { keep_best(cell, at, best); });
  return best;
}

std::optional<Walk> Walks::from_near(Point at, Length reach) const {
  std::optional<Walk> best;
  grid_->for_each_in(geometry::box_of(at).grown(std::max(reach, grid_->spacing())),
                     [&](std::size_t cell) { keep_best(cell, at, best); });
  return best;
}

WalksPtr walks_to(const Terrain& terrain, const Points& goal) {
  const geometry::Chart& chart = terrain.chart();
  return kept_field(chart.serial(), 0, goal,
                    [&] { return std::make_shared<const Walks>(chart.grid(), starts_at(chart, goal)); });
}

WalksPtr crossings_to(const Terrain& land, const Terrain& water, const Points& goal) {
  const WalksPtr on_foot = walks_to(land, goal);
  return kept_field(land.chart().serial(), water.chart().serial(), goal, [&] {
    std::vector<Walks::Start> starts = starts_at(water.chart(), goal);
    add_landings(land, water.chart().grid(), *on_foot, starts);
    return std::make_shared<const Walks>(water.chart().grid(), std::move(starts));
  });
}

std::optional<int> region_at(const Terrain& terrain, Point at) {
  const WalkingGrid& grid = terrain.chart().grid();
  if (const auto corner = grid.open_corner(at)) return grid.region(*corner);
  if (!grid.is_divided() && terrain.chart().ground_at(at) != TerrainKind::deep_water) return 1;
  std::optional<int> region;
  grid.for_each_round(at, [&](std::size_t cell) { region = region.value_or(grid.region(cell)); });
  return region;
}

bool has_region_near(const Terrain& terrain, int region, Point at, Length reach) {
  const WalkingGrid& grid = terrain.chart().grid();
  bool has_it = false;
  grid.for_each_in(geometry::box_of(at).grown(std::max(reach, grid.spacing())),
                   [&](std::size_t cell) { has_it = has_it || grid.region(cell) == region; });
  return has_it;
}

std::optional<Length> straight_cost(const Terrain& terrain, const Base& from, Point to, const Gait& gait) {
  const geometry::Walker walker{Crowd{terrain, {}}, {.base = from}, gait, 0_in};
  const auto stop = walker.walk(walker.start(), to);
  return stop ? std::optional{stop->cost} : std::nullopt;
}

}  // namespace grapeshot
