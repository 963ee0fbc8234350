#pragma once

#include <string_view>

#include "games/ashore/measure/pairing.hpp"
#include "rules/wording.hpp"

namespace grapeshot::ashore {

const Wording& wording();

/// As the log calls them.
std::string words_for(Weapon weapon);
std::string words_for(Reason reason);

}  // namespace grapeshot::ashore
