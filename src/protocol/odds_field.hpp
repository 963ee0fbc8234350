#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"

namespace grapeshot {

/// A value as the command line has it, and as a person reads it.
struct OddsWord {
  std::string name;
  std::string label;
};
GRAPESHOT_FIELDS(OddsWord, name, label)

GRAPESHOT_ENUM(OddsFieldKind, choice, flag, number, inches)

/// One of the names that an odds question takes.
struct OddsField {
  std::string name;
  std::string label;
  std::string group;  ///< A heading that it shares with its neighbours, or nothing.
  OddsFieldKind kind = OddsFieldKind::number;
  std::string value;  ///< As in `NAME=VALUE`.
  std::vector<OddsWord> choices;
  double least = 0;
  double most = 0;
};
GRAPESHOT_FIELDS(OddsField, name, label, group, kind, value, choices, least, most)

}  // namespace grapeshot
