#pragma once

#include <string>
#include <vector>

#include "base/lists.hpp"
#include "base/value.hpp"
#include "protocol/scene.hpp"

// T10: the part of a scenario file that is the same for every game.
namespace grapeshot {

struct SideSetup {
  static constexpr std::array required{"name"};

  std::string name;
  std::optional<Colour> colour;  ///< By default, one that no other side has.
  std::optional<Emblem> emblem;
};
GRAPESHOT_FIELDS(SideSetup, name, colour, emblem)

struct Area {
  static constexpr std::array required{"name", "points"};

  std::string name;
  Points points;
};
GRAPESHOT_FIELDS(Area, name, points)

struct ThingSetup {
  static constexpr std::array required{"name", "at"};

  std::string name;
  Point at;
};
GRAPESHOT_FIELDS(ThingSetup, name, at)

GRAPESHOT_ENUM(ObjectiveKind, put_out, hold, carry, keep_alive, take_vessel)
GRAPESHOT_ENUM(TableEdge, any, north, east, south, west)

struct Objective {
  static constexpr std::array required{"kind", "points"};

  ObjectiveKind kind = ObjectiveKind::put_out;
  int points = 0;
  std::optional<std::string> side;    ///< By default, every side has it.
  std::optional<int> leader_points;   ///< put_out: for a leader, in place of `points`.
  std::optional<std::string> area;    ///< hold, carry
  std::optional<bool> each_round;     ///< hold: paid as each round ends, not once at the end.
  std::optional<std::string> thing;   ///< carry
  std::optional<TableEdge> edge;      ///< carry, in place of `area`.
  std::optional<bool> ends_game;      ///< carry
  std::optional<std::string> figure;  ///< keep_alive
  std::optional<std::string> vessel;  ///< take_vessel
};
GRAPESHOT_FIELDS(Objective, kind, points, side, leader_points, area, each_round, thing, edge, ends_game, figure, vessel)

struct Setup {
  static constexpr int newest_format = 1;
  static constexpr std::array required{"name", "game", "rounds", "table", "sides"};

  int format = newest_format;
  std::string name;
  std::string game;
  std::string title;
  std::string blurb;
  int rounds = 0;
  Layout table;
  std::vector<SideSetup> sides;
  std::vector<Area> areas;
  std::vector<ThingSetup> things;
  std::vector<Objective> objectives;
  std::optional<Campaign> campaign;

  /// These take names that `check` has passed.
  SideId side_named(std::string_view side) const;
  const Area& area_named(std::string_view area) const;
  std::size_t thing_named(std::string_view thing) const;

  bool has(SideId side, const Objective& objective) const {
    return !objective.side || *objective.side == sides[side.index()].name;
  }

  /// T14: the objective for which a side wants this thing, or null.
  const Objective* carry_objective(SideId side, std::size_t thing) const;
};
GRAPESHOT_FIELDS(Setup, format, name, game, title, blurb, rounds, table, sides, areas, things, objectives, campaign)

/// The names in a game's own forces that objectives may use.
struct ForceNames {
  std::vector<std::string_view> figures;
  std::vector<std::string_view> vessels;
};

/// Problems name their field; the catalog finds its line.
Result<> check(const Setup& setup, const ForceNames& forces);

/// Without the sides' counts of figures.
Board board_of(const Setup& setup);

}  // namespace grapeshot
