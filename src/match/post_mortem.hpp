#pragma once

#include "match/match.hpp"

namespace grapeshot {

/// The work of reviewing a finished game, for any thread: each side's chance of winning as it went on, and where it
/// turned. The same game always gets the same review.
Result<std::function<Result<PostMortem>()>> post_mortem_of(const Match& match);

}  // namespace grapeshot
