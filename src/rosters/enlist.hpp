#pragma once

#include "rosters/roster.hpp"
#include "table/point.hpp"

namespace grapeshot {

struct Enlistment {
  std::string side;  ///< The side for rows that name none of their own.
  Point at;          ///< Where the first new crew, squad or force stands. Any others stand beside it.
};
GRAPESHOT_FIELDS(Enlistment, side, at)

struct Enlisted {
  Value document;
  /// The roster's own notices, and one for each thing that had to be added, such as a crew's Character.
  std::vector<Problem> notices;
};
GRAPESHOT_FIELDS(Enlisted, document, notices)

/// The scenario with the roster's rows added at the end of its forces. It may have problems, before and after.
Result<Enlisted> enlist(const RuleSet& game, Value document, const Roster& roster, const Enlistment& where);

}  // namespace grapeshot
