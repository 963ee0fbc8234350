#include "table/waypoints.hpp"

#include <map>

namespace grapeshot::geometry {
namespace {

// The octagon has its sides square to the table's.
constexpr Length sine = 0.383_in;
constexpr Length cosine = 0.924_in;
constexpr std::array<Point, 8> outwards{{{cosine, sine},
                                         {sine, cosine},
                                         {-sine, cosine},
                                         {-cosine, sine},
                                         {-cosine, -sine},
                                         {-sine, -cosine},
                                         {sine, -cosine},
                                         {cosine, -sine}}};

// A path keeps a base's centre this far from slow ground.
constexpr Length verge = 0.05_in;
constexpr Length closest_crossings = 1.5_in;
constexpr std::int64_t most_crossings = 300;

// Whether the octagon's corner is buried in the band that runs along an edge leaving its centre.
bool lies_along(const Waypoint& waypoint, Point step) {
  return dot(waypoint.outward, step) >= (sine - (hair * 2)).thou() * square_root(dot(step, step));
}

void add_corners(const Chart& chart, Roles roles, Length radius, std::vector<Waypoint>& found) {
  std::map<Point, Points> steps_from;
  for (const Edge& edge : chart.edges()) {
    if (!edge.is(roles)) continue;
    steps_from[edge.line.a].push_back(edge.line.b - edge.line.a);
    steps_from[edge.line.b].push_back(edge.line.a - edge.line.b);
  }
  for (const auto& [corner, steps] : steps_from) {
    for (const Waypoint& waypoint : waypoints_round(corner, radius)) {
      if (std::ranges::none_of(steps, [&](Point step) { return lies_along(waypoint, step); }))
        found.push_back(waypoint);
    }
  }
}

// Places spaced along both sides of each border, at which to turn into slow ground or out of it.
void add_crossings(const Chart& chart, std::vector<Waypoint>& found) {
  std::vector<std::pair<Segment, std::int64_t>> borders;
  std::int64_t total = 0;
  for (const Edge& edge : chart.edges()) {
    if (!edge.is(role::slow_border)) continue;
    total += borders.emplace_back(edge.line, grapeshot::distance(edge.line.a, edge.line.b).thou()).second;
  }
  const std::int64_t spacing = std::max(closest_crossings.thou(), total / most_crossings);
  for (const auto& [line, length] : borders) {
    const Point aside = square_to(line, elbow_room);
    const std::int64_t count = (length + (spacing / 2)) / spacing;
    for (std::int64_t index = 0; index < count; ++index) {
      const Point on_border = line.at((2 * index) + 1, 2 * count);
      found.push_back({.at = on_border + aside});
      found.push_back({.at = on_border - aside});
    }
  }
}

std::vector<Waypoint> find_waypoints(const Chart& chart, const Traveller& traveller) {
  std::vector<Waypoint> found;
  if (traveller.shuns_slow_ground) add_corners(chart, role::slow_border, verge, found);
  if (traveller.pays_by_the_inch) add_crossings(chart, found);
  std::erase_if(found, [&](const Waypoint& waypoint) { return is_slow(chart.ground_at(waypoint.at)); });
  add_corners(chart, barriers(traveller.swims), traveller.radius, found);
  if (traveller.shuns_obstacles) add_corners(chart, role::obstacle, traveller.radius, found);
  std::erase_if(found, [&](const Waypoint& waypoint) {
    return !chart.can_stand({waypoint.at, traveller.radius}, traveller.swims);
  });
  return found;
}

}  // namespace

std::array<Waypoint, 8> waypoints_round(Point centre, Length radius) {
  std::array<Waypoint, 8> waypoints;
  std::ranges::transform(outwards, waypoints.begin(), [&](Point outward) {
    return Waypoint{centre + scaled(outward, (radius + elbow_room).thou(), cosine.thou()), outward,
                    std::max(radius, 1_in)};
  });
  return waypoints;
}

Waypoints::Waypoints(const Chart& chart, const Traveller& traveller, const Waypoints* alike)
    : chart_{&chart},
      traveller_{traveller},
      all_{find_waypoints(chart, traveller)},
      rings_(all_.size()),
      mapper_{alike != nullptr ? alike->mapper_ : this} {
  std::vector<Box> boxes;
  boxes.reserve(all_.size());
  for (const Waypoint& waypoint : all_) boxes.push_back(box_of(waypoint.at));
  index_ = BoxIndex{boxes, chart.bounds(0_in).high};
}

const Regions& Waypoints::regions() const {
  std::call_once(mapper_->mapped_, [&] { mapper_->regions_ = std::make_unique<const Regions>(*chart_, traveller_); });
  return *mapper_->regions_;
}

std::vector<Link> Waypoints::survey(std::size_t waypoint, std::size_t ring) const {
  const Waypoint& from = all_[waypoint];
  std::vector<Link> links;
  for_each_near(box_of(from.at).grown(ring_edges[ring + 1]), [&](std::uint32_t index) {
    const Waypoint& to = all_[index];
    const std::int64_t square = squared_distance(from.at, to.at);
    if (square < squared(ring_edges[ring]) || square >= squared(ring_edges[ring + 1])) return;
    if (index == waypoint || !from.skirts(to.at) || !to.skirts(from.at)) return;
    if (const auto leg = chart_->leg({from.at, to.at}, traveller_.radius, traveller_.swims)) {
      links.push_back({index, *leg});
    }
  });
  std::ranges::stable_sort(links, {}, [](const Link& link) { return link.leg.length; });
  links.shrink_to_fit();
  return links;
}

}  // namespace grapeshot::geometry
