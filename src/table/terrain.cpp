#include "table/terrain.hpp"

#include <algorithm>

#include "table/angle.hpp"
#include "table/chart.hpp"
#include "table/memo.hpp"
#include "table/obstacles.hpp"

namespace grapeshot {
namespace {

using geometry::Edge;
using geometry::Segment;
namespace role = geometry::role;

// T3
constexpr Length deepest_woods = 3_in;
constexpr Length at_the_wall = 1_in;

bool is_at(const Segment& wall, const Base& base) { return within(wall, base.centre, at_the_wall + base.radius); }

// Whether an edge that the line between two bases meets blocks their sight.
bool hides(const geometry::Chart& chart, const Edge& edge, const Base& a, const Base& b) {
  if (edge.is(role::rock_face)) return true;
  const bool holds_a = chart.is_in(edge.feature, a.centre);
  const bool holds_b = chart.is_in(edge.feature, b.centre);
  if (edge.is(role::hillside)) return !holds_a && !holds_b;
  return holds_a == holds_b ? !holds_a : !is_at(edge.line, holds_a ? a : b);
}

struct SightAsked {
  std::uint64_t chart = 0;
  Point a, b;
  Length radius_a, radius_b;

  bool operator==(const SightAsked&) const = default;
  std::uint64_t hash() const { return scatter(a, b); }
};
using KnownSights = Memo<SightAsked, bool, 13>;

bool is_clear_between(const geometry::Chart& chart, const Base& a, const Base& b) {
  const Segment line{a.centre, b.centre};
  const auto is_in_the_way = [&](const Edge& edge) { return meets(line, edge.line) && hides(chart, edge, a, b); };
  return !chart.any_edge(line.box(), geometry::screens, is_in_the_way) && !chart.has_woods_along(line, deepest_woods);
}

}  // namespace

Terrain::Terrain(Layout layout) : chart_{std::make_shared<const geometry::Chart>(std::move(layout))} {}

const Layout& Terrain::layout() const { return chart_->layout(); }
TerrainKind Terrain::ground_at(Point point) const { return chart_->ground_at(point); }
std::optional<std::size_t> Terrain::building_at(Point point) const { return chart_->building_at(point); }
bool Terrain::on_hill(Point point) const { return chart_->on_hill(point); }
bool Terrain::can_stand(const Base& base) const { return chart_->can_stand(base, false); }
bool Terrain::walled_apart(Point a, Point b) const { return chart_->lies_across({a, b}, role::wall); }

bool Terrain::sees(const Base& a, const Base& b) const {
  // Always measured from the same end, so that rounding cannot favour either.
  const bool is_reversed = b.centre < a.centre;
  const Base& from = is_reversed ? b : a;
  const Base& to = is_reversed ? a : b;
  return KnownSights::answer({chart_->serial(), from.centre, to.centre, from.radius, to.radius},
                             [&] { return is_clear_between(*chart_, from, to); });
}

bool Terrain::in_cover(const Base& target, Point from) const {
  const TerrainKind ground = ground_at(target.centre);
  if (ground == TerrainKind::rough || ground == TerrainKind::woods || building_at(target.centre)) return true;
  return behind_obstacle(*this, target, from);
}

}  // namespace grapeshot
