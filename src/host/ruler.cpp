#include "host/ruler.hpp"

namespace grapeshot {
namespace {

Base base_under(Point point, const Scene& scene) {
  const Base spot{point, Length{}};
  for (const FigureLook& figure : scene.figures) {
    const Base base{figure.at, figure.radius};
    if (within(base, spot, Length{})) return base;
  }
  return spot;
}

}  // namespace

Measured measure(const Measure& ends, const Scene& scene, const Terrain& terrain) {
  const Base from = base_under(ends.from, scene);
  const Base to = base_under(ends.to, scene);
  const Length length = gap(from, to);
  return {.length = length, .text = to_words(length), .clear = terrain.sees(from, to)};
}

}  // namespace grapeshot
