#include "table/crowd_index.hpp"

namespace grapeshot {
namespace {

geometry::BoxIndex index_of_bases(const Crowd& crowd) {
  std::vector<geometry::Box> boxes;
  boxes.reserve(crowd.pieces().size());
  for (const Piece& piece : crowd.pieces())
    boxes.push_back(geometry::box_of(piece.base.centre).grown(piece.base.radius));
  const Layout& table = crowd.terrain().layout();
  return {boxes, {table.width, table.depth}};
}

}  // namespace

CrowdIndex::CrowdIndex(Crowd crowd) : crowd_{std::move(crowd)}, boxes_{index_of_bases(crowd_)} {}

FigureIds CrowdIndex::all_within(const Base& base, Length limit) const {
  FigureIds found;
  any_within(base, limit, [&](FigureId id) {
    found.push_back(id);
    return false;
  });
  return found;
}

std::vector<std::array<FigureId, 2>> CrowdIndex::opposed_pairs(Length limit) const {
  std::vector<std::array<FigureId, 2>> pairs;
  for (const Piece& one : crowd_.pieces()) {
    boxes_.any_near(geometry::box_of(one.base.centre).grown(one.base.radius + limit), [&](std::size_t index) {
      const Piece& other = crowd_.pieces()[index];
      if (one.side != other.side && one.id < other.id && within(one.base, other.base, limit))
        pairs.push_back({one.id, other.id});
      return false;
    });
  }
  return pairs;
}

}  // namespace grapeshot
