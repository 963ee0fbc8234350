#include "games/ashore/steps/play.hpp"

namespace grapeshot::ashore {

// Out of line, because moving a variant of this size is slow to compile in every step's file.
void Play::then(Step step) { pending.push_back(std::move(step)); }

}  // namespace grapeshot::ashore
