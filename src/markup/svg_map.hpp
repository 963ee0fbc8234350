#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "protocol/scene.hpp"

// A table as SVG whose unit is an inch. Its colours are left to a style sheet.
namespace grapeshot {

/// The colours of the sides and of the terrain on a screen, as a style sheet.
std::string_view map_style();

std::string svg_points(const Points& points);

/// The ground and the features, with their kinds for classes, and the areas.
std::string svg_terrain(const Board& board);

/// Writes on a map, and keeps each label on the table and clear of the others.
class Lettering {
 public:
  struct Spot {
    double x, y;  ///< The middle of a label's baseline.
  };

  /// `size` is the height of a line.
  Lettering(const Layout& table, double size);

  /// Keeps later labels off something that is this wide and about a line high.
  void keep_clear(Spot spot, double width);
  /// Takes the first spot that has room for this width.
  std::optional<Spot> find_room(double width, std::span<const Spot> spots);
  /// Writes the text at the first spot with room for it. Returns nothing if none has room.
  std::string write(const std::string& text, std::span<const Spot> spots);
  /// Each name stands at the top of its place, clear of the thick of the fighting, or failing that lower down.
  std::string write_place_names(const Board& board);

 private:
  struct Taken {
    Spot spot;
    double width;
  };

  double table_width_, table_depth_, size_;
  std::vector<Taken> taken_;
};

}  // namespace grapeshot
