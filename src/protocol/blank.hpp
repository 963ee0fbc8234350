#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"

// At a real table, the players say what the rules would otherwise measure.
namespace grapeshot {

/// `one` and `some` are filled with the values of picks, `number` with a number, and `tick` with 1 or 0.
GRAPESHOT_ENUM(BlankKind, one, some, number, tick)

struct Pick {
  int value = 0;
  std::string label;
  std::string note;
  std::optional<SideId> side;
};
GRAPESHOT_FIELDS(Pick, value, label, note, side)

/// One thing that an order asks of the players: who, at whom, how far, or whether a modifier applies.
struct Blank {
  std::string name;
  std::string label;
  BlankKind kind = BlankKind::one;
  std::vector<Pick> picks;
  int least = 0;  ///< A number's bounds, or how many of `some` may be picked.
  int most = 0;
  std::vector<int> values;  ///< The values that the order gives, or else the preset ones.
};
GRAPESHOT_FIELDS(Blank, name, label, kind, picks, least, most, values)

/// What an order puts in the blank of this name.
struct Fact {
  static constexpr std::array required{"name", "values"};

  std::string name;
  std::vector<int> values;
};
GRAPESHOT_FIELDS(Fact, name, values)

}  // namespace grapeshot
