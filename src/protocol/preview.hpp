#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "protocol/blank.hpp"
#include "protocol/vessel_look.hpp"

namespace grapeshot {

/// Where a figure would go.
struct Ghost {
  FigureId figure;
  Points path;
  Length cost;
};
GRAPESHOT_FIELDS(Ghost, figure, path, cost)

/// Where a vessel would go: its pose at the start, before and after each turn, and at the end.
struct HullGhost {
  VesselId vessel;
  std::vector<Pose> course;
  std::optional<Point> collision;  ///< Where it would touch whatever stops it short.
};
GRAPESHOT_FIELDS(HullGhost, vessel, course, collision)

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
  std::vector<HullGhost> hulls;
  FigureIds helpers;    ///< Friends who could join in, and do unless the order is `without` them.
  FigureIds threats;    ///< Enemies who could answer it.
  std::string warning;  ///< A risk that the player should be warned of before giving the order.
  /// At a real table. Each may depend on those before it, so they stop at the first that has yet to be filled.
  std::vector<Blank> blanks;
};
GRAPESHOT_FIELDS(Preview, refusal, summary, ghosts, sights, lines, chances, notes, hulls, helpers, threats, warning,
                 blanks)

/// How far an order's figures or vessel can go, or its guns can shoot: the union of the polygons.
struct Reach {
  std::string label;
  std::vector<Points> polygons;
  bool of_fire = false;
};
GRAPESHOT_FIELDS(Reach, label, polygons, of_fire)

}  // namespace grapeshot
