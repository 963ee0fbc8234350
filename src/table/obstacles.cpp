#include "table/obstacles.hpp"

#include "table/chart.hpp"

namespace grapeshot {

bool behind_obstacle(const Terrain& terrain, const Base& base, Point from) {
  const Length reach = 1_in + base.radius;
  const geometry::Box near = geometry::box_of(base.centre).grown(reach);
  return terrain.chart().any_edge(near, geometry::role::obstacle, [&](const geometry::Edge& edge) {
    return meets({from, base.centre}, edge.line) && within(edge.line, base.centre, reach);
  });
}

}  // namespace grapeshot
