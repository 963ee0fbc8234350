#pragma once

#include "generator/picker.hpp"
#include "generator/stock.hpp"
#include "table/base.hpp"

namespace grapeshot::generator {

/// Puts features on a table, clear of one another and of what is to stay open.
class Painter {
 public:
  Painter(Layout& table, const Stock& stock, Picker& pick) : table_{&table}, stock_{&stock}, pick_{&pick} {}

  Feature& add(TerrainKind kind, Points points, std::string look = {});
  void keep_clear(Point centre, Length radius) { taken_.push_back({centre, radius}); }
  /// Somewhere within `spread` of a place, with so much room. It is then taken.
  std::optional<Point> find_room(Length radius, Point near, Length spread);
  std::optional<Point> find_room(Length radius);

  /// A rounded, uneven outline.
  Points blob(Point centre, Length radius);
  /// A line that wanders from one place to the next, by up to `sway`.
  Points winding(const Points& places, Length sway);
  /// Along a line that runs mostly across `half_width`. It keeps others off it.
  Feature& band(TerrainKind kind, const Points& line, Point half_width, std::string look = {});

  void house(Point near, Length spread, Point faces);
  void field(Point near, Length spread);
  void wood(Length radius);
  void patch(TerrainKind kind, Length radius, const std::string& look = {});
  /// A short wall or hedge that gives cover from the east and the west.
  void fence(TerrainKind kind, Point near, Length spread);
  void island(Point centre, Length radius, bool in_deep_water);

 private:
  Layout* table_;
  const Stock* stock_;
  Picker* pick_;
  std::vector<Base> taken_;
};

}  // namespace grapeshot::generator
