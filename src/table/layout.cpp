#include "table/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "table/ground.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

using geometry::Segment;

constexpr Length smallest_table = 6_in;
constexpr Length largest_table = 480_in;
constexpr Length longest_overhang = 120_in;
constexpr Length narrowest_door = 1.25_in;
constexpr Length widest_door = 24_in;
constexpr Length door_tolerance = 0.1_in;

// These keep any table quick to prepare and to search.
constexpr std::size_t most_features = 1000;
constexpr std::size_t most_corners_each = 500;
constexpr std::size_t most_corners = 5000;
constexpr std::size_t most_crossings = 20'000;
constexpr std::size_t most_doors = 20;

Result<> fault(std::string field, std::string message) {
  return refuse(Problem{.message = std::move(message), .field = std::move(field)});
}

Result<> check_size(std::string field, Length size) {
  if (size >= smallest_table && size <= largest_table) return {};
  return fault(std::move(field), fmt::format("a table measures from {} to {} each way, not {}",
                                             to_words(smallest_table), to_words(largest_table), to_words(size)));
}

Result<> check_points(const Feature& feature, const geometry::Box& table) {
  const Points& points = feature.points;
  const bool is_line = geometry::is_obstacle(feature.kind);
  const std::size_t fewest = is_line ? 2 : 3;
  if (points.size() < fewest || points.size() > most_corners_each) {
    return fault("points", fmt::format("this {} needs from {} to {} points, not {}", name_of(feature.kind), fewest,
                                       most_corners_each, points.size()));
  }
  for (std::size_t index = 0; index < points.size(); ++index) {
    const auto field = [&] { return fmt::format("points[{}]", index); };
    if (!table.grown(longest_overhang).holds(points[index])) {
      return fault(field(), fmt::format("this point is more than {} off the table", to_words(longest_overhang)));
    }
    if (index > 0 && points[index] == points[index - 1]) {
      return fault(field(), "this point repeats the one before it; leave it out");
    }
    if (!is_line && index + 1 == points.size() && points[index] == points.front()) {
      return fault(field(), "this point repeats the first; leave it out, since an outline closes by itself");
    }
  }
  if (is_line || is_simple_polygon(points)) return {};
  return fault("points", "this outline crosses itself or encloses nothing; list its corners in order round it");
}

bool is_on_outline(const Points& polygon, Point point) {
  for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
    if (within(geometry::side(polygon, corner), point, door_tolerance)) return true;
  }
  return false;
}

Result<> check_doors(const Feature& feature) {
  if (feature.doors.empty()) return {};
  if (feature.kind != TerrainKind::building) {
    return fault("doors", fmt::format("only a building has doors, and this is {}", name_of(feature.kind)));
  }
  if (feature.doors.size() > most_doors) {
    return fault("doors", fmt::format("a building has at most {} doors, not {}", most_doors, feature.doors.size()));
  }
  if (feature.door_width < narrowest_door || feature.door_width > widest_door) {
    return fault("door_width", fmt::format("a door is from {} wide, to let a base through, to {}",
                                           to_words(narrowest_door), to_words(widest_door)));
  }
  for (std::size_t index = 0; index < feature.doors.size(); ++index) {
    if (!is_on_outline(feature.points, feature.doors[index])) {
      return fault(fmt::format("doors[{}]", index), "this door is not on the building's outline; move it onto a wall");
    }
  }
  return {};
}

Result<> check_bulk(const Layout& layout) {
  if (layout.features.size() > most_features) {
    return fault("features",
                 fmt::format("a table has at most {} features, not {}", most_features, layout.features.size()));
  }
  std::size_t corners = 0;
  for (const Feature& feature : layout.features) corners += feature.points.size();
  if (corners <= most_corners) return {};
  return fault("features", fmt::format("a table has at most {} points in all, not {}", most_corners, corners));
}

Result<> check_intricacy(const Layout& layout) {
  std::vector<Segment> sides;
  for (const Feature& feature : layout.features) {
    for (std::size_t corner = 0; corner < feature.points.size(); ++corner) {
      sides.push_back(geometry::side(feature.points, corner));
    }
  }
  std::size_t crossings = 0;
  for (std::size_t one = 0; one < sides.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (crosses(sides[one], sides[other])) ++crossings;
    }
  }
  if (crossings <= most_crossings) return {};
  return fault("features", fmt::format("outlines may cross one another at most {} times, not {}; make them simpler",
                                       most_crossings, crossings));
}

}  // namespace

Point nearest_on(const Layout& table, Point at) {
  return {std::clamp(at.x, 0_in, table.width), std::clamp(at.y, 0_in, table.depth)};
}

Result<> check(const Layout& layout) {
  std::vector<Problem> problems;
  const auto note = [&](const Result<>& fine, const std::string& within = {}) {
    if (fine || problems.size() >= most_problems) return;
    problems.push_back({.message = fine.error().message, .field = within + fine.error().field});
  };
  note(check_size("width", layout.width));
  note(check_size("depth", layout.depth));
  const geometry::Box table{{},
                            problems.empty() ? Point{layout.width, layout.depth} : Point{largest_table, largest_table}};
  if (!geometry::is_ground(layout.ground) || layout.ground == TerrainKind::building) {
    note(fault("ground", fmt::format("a whole table cannot be {}; use open, road, beach, rough, woods, shallows, "
                                     "deep_water or rock",
                                     name_of(layout.ground))));
  }
  const Result<> bulk = check_bulk(layout);
  note(bulk);
  for (std::size_t index = 0; bulk && index < layout.features.size(); ++index) {
    const Feature& feature = layout.features[index];
    note(check_points(feature, table).and_then([&] { return check_doors(feature); }),
         fmt::format("features[{}].", index));
  }
  if (!problems.empty()) return refuse_all(std::move(problems));
  return check_intricacy(layout);
}

}  // namespace grapeshot
