#pragma once

#include "base/toml_outline.hpp"

// A document has no comments, so that none can reach a game. They stay in the scenario's text, and when that is written
// again each is put back by the key or the item that it was with.
namespace grapeshot {

/// The comments of `before`, moved to where their values are in `after`. Those on an item of a list go when it does.
/// Those on a key that has gone are kept, above its table.
Comments carry_comments(const Comments& comments, const Value& before, const Value& after);

}  // namespace grapeshot
