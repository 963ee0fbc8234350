#include "table/chart.hpp"

#include <boost/container/small_vector.hpp>

#include "table/waypoints.hpp"

namespace grapeshot::geometry {
namespace {

// How far along a line the ground may change.
using Changes = boost::container::small_vector<Length, 8>;

BoxIndex index_of(const std::vector<Edge>& edges, const Layout& layout) {
  std::vector<Box> boxes;
  boxes.reserve(edges.size());
  for (const Edge& edge : edges) boxes.push_back(edge.line.box());
  return {boxes, {layout.width, layout.depth}};
}

Length length_over(const Ground& ground, bool (*counts)(TerrainKind), const Segment& line, Length length,
                   Changes& changes) {
  std::ranges::sort(changes);
  changes.push_back(length);
  Length total;
  Length from;
  for (const Length to : changes) {
    if (to > from && counts(ground.at(line.at((from + to).thou(), 2 * length.thou())))) total += to - from;
    from = to;
  }
  return total;
}

bool sweeps(const Segment& path, Length radius, const Segment& barrier) {
  return meets(path, barrier) || nearer_than(path, barrier.a, radius) || nearer_than(path, barrier.b, radius) ||
         nearer_than(barrier, path.b, radius);
}

}  // namespace

Chart::Chart(Layout layout)
    : layout_{std::move(layout)},
      ground_{layout_},
      buildings_{layout_, [](TerrainKind kind) { return kind == TerrainKind::building; }},
      hills_{layout_, [](TerrainKind kind) { return kind == TerrainKind::hill; }},
      edges_{trace_edges(layout_, ground_)},
      index_{index_of(edges_, layout_)} {}

Chart::~Chart() = default;

bool Chart::lies_across(const Segment& line, Roles roles) const {
  return any_edge(line.box(), roles, [&](const Edge& edge) { return meets(line, edge.line); });
}

bool Chart::lies_under(const Base& base, Roles roles) const {
  return any_edge(box_of(base.centre).grown(base.radius), roles,
                  [&](const Edge& edge) { return nearer_than(edge.line, base.centre, base.radius); });
}

bool Chart::can_stand(const Base& base, bool swims) const {
  if (!bounds(base.radius).holds(base.centre) || lies_under(base, barriers(swims))) return false;
  const TerrainKind ground = ground_at(base.centre);
  return ground != TerrainKind::rock && (swims || ground != TerrainKind::deep_water);
}

std::optional<Leg> Chart::leg(const Segment& path, Length radius, bool swims) const {
  if (!bounds(radius).holds(path.b)) return std::nullopt;
  Leg leg{.length = grapeshot::distance(path.a, path.b)};
  const std::int64_t swath = radius.thou() * leg.length.thou();
  const Roles barring = barriers(swims);
  Changes changes;
  const bool barred =
      any_edge(path.box().grown(radius), barring | role::obstacle | role::slow_border, [&](const Edge& edge) {
        const std::int64_t a = path.side_of(edge.line.a);
        const std::int64_t b = path.side_of(edge.line.b);
        if (std::min(a, b) > swath || std::max(a, b) < -swath) return false;
        if (edge.is(barring)) return sweeps(path, radius, edge.line);
        if (edge.is(role::obstacle)) {
          if (crosses(path, edge.line)) ++leg.obstacles;
        } else if (meets(path, edge.line)) {
          changes.push_back(meeting_along(path, leg.length, edge.line));
        }
        return false;
      });
  if (barred) return std::nullopt;
  const bool ends_on_slow_border = !changes.empty() && is_slow(ground_at(path.b));
  leg.slow = length_over(ground_, is_slow, path, leg.length, changes);
  leg.hindered = leg.slow > 0_in || leg.obstacles > 0 || ends_on_slow_border;
  return leg;
}

Length Chart::woods_along(const Segment& line) const {
  const Length length = grapeshot::distance(line.a, line.b);
  Changes changes;
  any_edge(line.box(), role::tree_line, [&](const Edge& edge) {
    if (meets(line, edge.line)) changes.push_back(meeting_along(line, length, edge.line));
    return false;
  });
  return length_over(ground_, [](TerrainKind kind) { return kind == TerrainKind::woods; }, line, length, changes);
}

const Waypoints& Chart::waypoints(const Traveller& traveller) const {
  const std::scoped_lock lock{waypoints_mutex_};
  auto& waypoints = waypoints_[traveller];
  if (!waypoints) waypoints = std::make_unique<const Waypoints>(*this, traveller);
  return *waypoints;
}

}  // namespace grapeshot::geometry
