#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"

// What is chosen when a game is set up.
namespace grapeshot {

GRAPESHOT_ENUM(Player, person, random, regular, veteran, stand, rush, beginner, recruit)

/// A rule that can be switched. `value` and `choices` are as `--set` takes them.
struct OptionLook {
  std::string name;
  std::string label;
  std::string value;
  std::vector<std::string> choices;
  bool changes_sides = false;      ///< So it is settled before who plays them.
  std::vector<std::string> words;  ///< What a player calls each choice, unless they are numbers, or yes and no.
};
GRAPESHOT_FIELDS(OptionLook, name, label, value, choices, changes_sides, words)

/// A table of numbers that a player may overwrite. Each cell is set as `NAME.ROW.COLUMN=VALUE`.
struct TableLook {
  std::string name;
  std::string label;
  std::string note;
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> cells;
};
GRAPESHOT_FIELDS(TableLook, name, label, note, rows, columns, cells)

}  // namespace grapeshot
