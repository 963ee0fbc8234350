#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "protocol/editor.hpp"
#include "scenario/setup.hpp"

namespace grapeshot::generator {

/// In its values, `{leader}` is a name that no other force has, and `{nth}` is `first`, `second` and so on.
struct Army {
  SideSetup side;
  int percent = 100;            ///< Of the usual number of figures, for troops that are better or worse than most.
  Value force;                  ///< An entry of the game's list of forces, without its side, place and rows.
  std::optional<Value> leader;  ///< His row, unless the entry has him already.
  std::vector<Value>
      mix;  ///< A row for each further figure, over and over. With none, the force lists its figures' `places`.
};
GRAPESHOT_FIELDS(Army, side, percent, force, leader, mix)

/// How a game's forces go afloat.
struct Fleet {
  std::string list;  ///< Of vessels.
  std::string key;   ///< By which a force names its vessel.
  int seats = 0;
  Value boat;
  std::optional<Value> ship;  ///< Each side has one of these too, for its last force.
};
GRAPESHOT_FIELDS(Fleet, list, key, seats, boat, ship)

struct Scale {
  Point table;
  int figures = 0;  ///< Of a side.
  int rounds = 0;
  int markers = 0;  ///< Pairs of the game's own things.
};
GRAPESHOT_FIELDS(Scale, table, figures, rounds, markers)

/// What data/GAME/generator.toml gives to make a game's battles from.
struct Stock {
  EnumMap<BattleSize, Scale> sizes;
  std::string list;  ///< Of forces.
  std::string rows;  ///< A force's list of rows.
  int force_size = 0;
  int most_forces = 12;
  int most_sides = 4;
  bool two_teams = false;
  bool scores_losses = false;  ///< Its rules pay for enemies with no objective.
  std::string woods_look;
  std::vector<std::string> house_looks;
  std::vector<std::string> places;
  std::vector<std::string> leaders;
  std::vector<std::string> loot;
  std::vector<std::string> persons;
  std::vector<Army> armies;
  std::optional<Fleet> fleet;
};
GRAPESHOT_FIELDS(Stock, sizes, list, rows, force_size, most_forces, most_sides, two_teams, scores_losses, woods_look,
                 house_looks, places, leaders, loot, persons, armies, fleet)

}  // namespace grapeshot::generator
