#include "table/chart.hpp"

#include <boost/container/small_vector.hpp>

#include "table/memo.hpp"
#include "table/polygon.hpp"
#include "table/walking_grid.hpp"
#include "table/waypoints.hpp"

namespace grapeshot::geometry {
namespace {

// The distances along a line at which the ground may change.
using Changes = boost::container::small_vector<Length, 8>;

std::vector<Box> boxes_round(const std::vector<Feature>& features) {
  std::vector<Box> boxes;
  boxes.reserve(features.size());
  for (const Feature& feature : features) boxes.push_back(box_of(feature.points));
  return boxes;
}

// Calls `visit(ground, length)` for each stretch between changes.
template <class Visit>
void for_each_stretch(const Ground& ground, const Segment& line, Length length, Changes& changes, const Visit& visit) {
  if (changes.empty()) return visit(ground.at(line.at(1, 2)), length);
  std::ranges::sort(changes);
  changes.push_back(length);
  Length from;
  for (const Length to : changes) {
    if (to > from) visit(ground.at(line.at((from + to).thou(), 2 * length.thou())), to - from);
    from = to;
  }
}

// `swath` is the radius times the path's length, or a little more.
bool sweeps(const Segment& path, Length radius, std::int64_t swath, const Segment& barrier) {
  const std::int64_t a = path.side_of(barrier.a);
  const std::int64_t b = path.side_of(barrier.b);
  if (std::min(a, b) > swath || std::max(a, b) < -swath) return false;
  return meets(path, barrier) || (std::abs(a) <= swath && nearer_than(path, barrier.a, radius)) ||
         (std::abs(b) <= swath && nearer_than(path, barrier.b, radius)) || nearer_than(barrier, path.b, radius);
}

}  // namespace

struct Chart::Prepared {
  Prepared(const Chart& chart, const Traveller& whom, const Waypoints* alike)
      : traveller{whom}, waypoints{chart, whom, alike} {}

  Traveller traveller;
  Waypoints waypoints;
  std::unique_ptr<const Prepared> older;
};

Chart::Chart(Layout layout)
    : serial_{next_serial()},
      layout_{std::move(layout)},
      ground_{layout_},
      buildings_{layout_, [](TerrainKind kind) { return kind == TerrainKind::building; }},
      hills_{layout_, [](TerrainKind kind) { return kind == TerrainKind::hill; }},
      boxes_{boxes_round(layout_.features)},
      edges_{trace_edges(layout_, ground_)},
      barriers_{edges_, barriers(false), layout_},
      screens_{edges_, screens, layout_},
      obstacles_{edges_, role::obstacle, layout_},
      tree_lines_{edges_, role::tree_line, layout_},
      hindrances_{edges_, hindrances, layout_},
      every_edge_{edges_, ~Roles{}, layout_} {}

Chart::~Chart() = default;

[[gnu::flatten]] bool Chart::lies_across(const Segment& line, Roles roles) const {
  return any_edge(line.box(), roles, [&](const Edge& edge) { return meets(line, edge.line); });
}

[[gnu::flatten]] bool Chart::lies_under(const Base& base, Roles roles) const {
  return any_edge(box_of(base.centre).grown(base.radius), roles,
                  [&](const Edge& edge) { return nearer_than(edge.line, base.centre, base.radius); });
}

bool Chart::can_stand(const Base& base, bool swims) const {
  if (!bounds(base.radius).holds(base.centre)) return false;
  const TerrainKind ground = ground_at(base.centre);
  if (ground == TerrainKind::rock || (!swims && ground == TerrainKind::deep_water)) return false;
  return !lies_under(base, barriers(swims));
}

[[gnu::flatten]] bool Chart::bars(const Segment& path, Length radius, bool swims) const {
  const std::int64_t across = std::abs(path.step().x.thou());
  const std::int64_t down = std::abs(path.step().y.thou());
  const std::int64_t swath = radius.thou() * (std::max(across, down) + (std::min(across, down) / 2) + 1);
  return !bounds(radius).holds(path.b) || any_edge(path.box().grown(radius), barriers(swims), [&](const Edge& edge) {
    return sweeps(path, radius, swath, edge.line);
  });
}

std::optional<Leg> Chart::leg(const Segment& path, Length radius, bool swims) const {
  if (bars(path, radius, swims)) return std::nullopt;
  Leg leg{.length = grapeshot::distance(path.a, path.b)};
  Changes changes;
  hindrances_.any_near(path.box(), [&](const Edge& edge) {
    if (edge.is(role::obstacle)) {
      if (crosses(path, edge.line)) ++leg.obstacles;
    } else if (meets(path, edge.line)) {
      changes.push_back(meeting_along(path, leg.length, edge.line));
    }
    return false;
  });
  const bool crosses_a_border = !changes.empty();
  for_each_stretch(ground_, path, leg.length, changes, [&](TerrainKind kind, Length stretch) {
    if (is_slow(kind)) leg.slow += stretch;
    if (kind == TerrainKind::woods) leg.woods += stretch;
    if (kind == TerrainKind::deep_water) leg.water += stretch;
  });
  leg.hindered = leg.slow > 0_in || leg.obstacles > 0 || (crosses_a_border && is_slow(ground_at(path.b)));
  return leg;
}

bool Chart::has_woods_along(const Segment& line, Length limit) const {
  const Length length = grapeshot::distance(line.a, line.b);
  if (length <= limit) return false;
  Changes changes;
  tree_lines_.any_near(line.box(), [&](const Edge& edge) {
    if (meets(line, edge.line)) changes.push_back(meeting_along(line, length, edge.line));
    return false;
  });
  if (changes.empty() && ground_at(line.a) != TerrainKind::woods) return false;
  Length woods;
  for_each_stretch(ground_, line, length, changes, [&](TerrainKind kind, Length stretch) {
    if (kind == TerrainKind::woods) woods += stretch;
  });
  return woods > limit;
}

bool Chart::is_in(std::size_t feature, Point point) const {
  return boxes_[feature].holds(point) && contains(layout_.features[feature].points, point);
}

const WalkingGrid& Chart::grid() const {
  std::call_once(gridded_, [&] { grid_ = std::make_unique<WalkingGrid>(*this); });
  return *grid_;
}

const Waypoints& Chart::waypoints(const Traveller& traveller) const {
  const auto find = [&] {
    const Prepared* prepared = newest_.load(std::memory_order_acquire);
    while (prepared != nullptr && prepared->traveller != traveller) prepared = prepared->older.get();
    return prepared;
  };
  if (const Prepared* found = find()) return found->waypoints;
  const std::scoped_lock lock{preparing_};
  if (const Prepared* found = find()) return found->waypoints;
  const Waypoints* alike = nullptr;
  for (const Prepared* other = prepared_.get(); other != nullptr; other = other->older.get()) {
    if (other->traveller.radius == traveller.radius && other->traveller.swims == traveller.swims) {
      alike = &other->waypoints;
    }
  }
  auto made = std::make_unique<Prepared>(*this, traveller, alike);
  made->older = std::move(prepared_);
  prepared_ = std::move(made);
  newest_.store(prepared_.get(), std::memory_order_release);
  return prepared_->waypoints;
}

}  // namespace grapeshot::geometry
