#include "table/ground.hpp"

#include "table/polygon.hpp"

namespace grapeshot::geometry {

Layer::Layer(const Layout& layout, bool (*belongs)(TerrainKind)) : layout_{&layout} {
  std::vector<Box> boxes;
  for (std::size_t feature = layout.features.size(); feature-- > 0;) {
    if (!belongs(layout.features[feature].kind)) continue;
    from_the_top_.push_back(feature);
    boxes.push_back(box_of(layout.features[feature].points));
  }
  index_ = BoxIndex{boxes, {layout.width, layout.depth}};
}

std::optional<std::size_t> Layer::feature_at(Point point) const {
  std::size_t feature = 0;
  const bool found = index_.any_near(box_of(point), [&](std::size_t index) {
    feature = from_the_top_[index];
    return contains(layout_->features[feature].points, point);
  });
  return found ? std::optional{feature} : std::nullopt;
}

}  // namespace grapeshot::geometry
