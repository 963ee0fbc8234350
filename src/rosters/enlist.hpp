#pragma once

#include "rosters/roster.hpp"
#include "table/point.hpp"

namespace grapeshot {

struct Enlistment {
  std::string side;  ///< For rows that name none of their own.
  Point at;          ///< Where the first new crew, squad or force stands. Any others stand beside it.
};
GRAPESHOT_FIELDS(Enlistment, side, at)

struct Enlisted {
  Value document;
  std::vector<Problem> notices;  ///< The roster's own, and what had to be added, such as a crew's Character.
};
GRAPESHOT_FIELDS(Enlisted, document, notices)

/// The scenario with the roster's rows added at the end of its forces. It may have problems, before and after.
Result<Enlisted> enlist(const RuleSet& game, Value document, const Roster& roster, const Enlistment& where);

}  // namespace grapeshot
