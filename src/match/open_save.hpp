#pragma once

#include "match/match.hpp"

namespace grapeshot {

/// Loads a save that may have come from anybody. Anybody can mend a checksum, and the rules trust their own state, so
/// its position must be the one that its orders and dice lead to. One from earlier rules has to be taken on trust.
Result<Match> open_save(const Value& save, const Crypto* crypto);

}  // namespace grapeshot
