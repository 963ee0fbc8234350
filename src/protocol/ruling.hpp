#pragma once

#include <optional>
#include <string>

#include "base/ids.hpp"
#include "table/point.hpp"

namespace grapeshot {

GRAPESHOT_ENUM(RulingKind, move, add, remove, heal, reload, score, skip, concede, event)

/// T19: something that the referee does to the game, whatever its rules say. A seat may `concede` for itself (T21).
struct Ruling {
  static constexpr std::array required{"kind"};

  RulingKind kind = RulingKind::move;
  std::optional<FigureId> figure;    ///< For move, remove, heal and reload. For add, the figure to copy.
  std::optional<Point> to;           ///< For move and add.
  std::optional<SideId> side;        ///< score, skip, concede
  int points = 0;                    ///< For score: the points to add, which may be negative.
  std::optional<std::string> event;  ///< For event: the name of the one to set off.
};
GRAPESHOT_FIELDS(Ruling, kind, figure, to, side, points, event)

/// One of a scenario's events, as the referee is shown it.
struct EventLook {
  std::string name;
  std::string text;
  bool known = false;
  bool happened = false;
};
GRAPESHOT_FIELDS(EventLook, name, text, known, happened)

}  // namespace grapeshot
