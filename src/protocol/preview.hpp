#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "table/point.hpp"

namespace grapeshot {

/// Where a figure would go.
struct Ghost {
  FigureId figure;
  Points path;
  Length cost;
};
GRAPESHOT_FIELDS(Ghost, figure, path, cost)

struct SightLine {
  Point from, to;
  Length range;
  bool clear = true;
};
GRAPESHOT_FIELDS(SightLine, from, to, range, clear)

struct Modifier {
  std::string label;
  int amount = 0;

  bool operator==(const Modifier&) const = default;
};
GRAPESHOT_FIELDS(Modifier, label, amount)

/// One roll that would be made, with every modifier by name.
struct PreviewLine {
  std::string text;
  std::vector<Modifier> modifiers;
  std::optional<SideId> side;
};
GRAPESHOT_FIELDS(PreviewLine, text, modifiers, side)

struct Chance {
  std::string label;
  double share = 0;  ///< From 0 to 1.
  bool welcome = true;
};
GRAPESHOT_FIELDS(Chance, label, share, welcome)

/// What an order would do. A refused one may still have sight lines, to show why.
struct Preview {
  std::optional<Problem> refusal;
  std::string summary;
  std::vector<Ghost> ghosts;
  std::vector<SightLine> sights;
  std::vector<PreviewLine> lines;
  std::vector<Chance> chances;
  std::vector<std::string> notes;
};
GRAPESHOT_FIELDS(Preview, refusal, summary, ghosts, sights, lines, chances, notes)

/// How far an order's figures can go: the union of the polygons.
struct Reach {
  std::string label;
  std::vector<Points> polygons;
};
GRAPESHOT_FIELDS(Reach, label, polygons)

}  // namespace grapeshot
