#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>

#include "table/forced_moves.hpp"
#include "table/moves.hpp"
#include "table/vessel.hpp"

namespace grapeshot {

inline std::ostream& operator<<(std::ostream& out, Length length) { return out << length.stored() << '"'; }
inline std::ostream& operator<<(std::ostream& out, Point point) {
  return out << '[' << point.x << ", " << point.y << ']';
}

constexpr Length hair = 0.001_in;
constexpr SideId red{0};
constexpr SideId blue{1};

/// As Trouble Ashore moves.
constexpr Gait paying(Length toll) { return {.slow_cost = 1, .obstacle = 0_in, .toll = toll}; }

inline Point at(double x, double y) { return {*Length::from_stored(x), *Length::from_stored(y)}; }
inline Base base_at(double x, double y) { return {at(x, y)}; }

inline Feature patch(TerrainKind kind, Point low, Point high, Points doors = {}) {
  return {.kind = kind, .points = {low, {high.x, low.y}, high, {low.x, high.y}}, .doors = std::move(doors)};
}

inline Feature line(TerrainKind kind, Points points) { return {.kind = kind, .points = std::move(points)}; }

/// Ten inches square, with a door in the middle of its left side.
inline Feature tavern() { return patch(TerrainKind::building, at(20, 20), at(30, 30), {at(20, 25)}); }

/// Four feet square.
inline Terrain table_with(std::vector<Feature> features, TerrainKind ground = TerrainKind::open) {
  Layout layout{48_in, 48_in, ground, std::move(features)};
  EXPECT_TRUE(check(layout));
  return Terrain{std::move(layout)};
}

/// A table to stand figures on.
class Tabletop {
 public:
  explicit Tabletop(std::vector<Feature> features = {}, TerrainKind ground = TerrainKind::open)
      : terrain{table_with(std::move(features), ground)} {}
  Tabletop(const Tabletop&) = delete;
  Tabletop& operator=(const Tabletop&) = delete;

  FigureId put(SideId side, Point centre, Length radius = 0.5_in) {
    const FigureId id{crowd.pieces().size()};
    crowd.add({id, side, {centre, radius}});
    return id;
  }

  /// Red figures in files of two, an inch and a half apart.
  std::vector<Mover> crew(int count, Point first, Length allowance, Gait gait = {}) {
    std::vector<Mover> movers;
    movers.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
      movers.push_back({put(red, first + Point{1.5_in * (index / 2), 1.5_in * (index % 2)}), allowance, gait});
    }
    return movers;
  }

  Route move(FigureId id, Point to, Length allowance, Gait gait = {}) {
    return move_group(crowd, std::array{Mover{id, allowance, gait}}, to).front();
  }

  const Base& base(FigureId id) const { return crowd.piece(id).base; }
  Point where(FigureId id) const { return base(id).centre; }
  bool touch(FigureId a, FigureId b) const { return touching(terrain, base(a), base(b)); }

  bool everybody_has_room() const {
    return std::ranges::all_of(
        crowd.pieces(), [&](const Piece& piece) { return terrain.can_stand(piece.base) && crowd.is_vacant(piece); });
  }

  Terrain terrain;
  Crowd crowd{terrain, {}};
};

inline Hull ship(Point centre, int heading) { return {centre, heading, 12_in, 4_in}; }

}  // namespace grapeshot
