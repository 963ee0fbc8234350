#pragma once

#include <string_view>
#include <vector>

#include "protocol/editor.hpp"

namespace grapeshot {

using Flaws = std::vector<Flaw>;

/// All of them, up to `most_problems`. It takes any document at all.
Flaws problems_of_scenario(const Value& document);
/// The same, with those of the TOML itself, in the order of their lines.
Flaws problems_of_scenario_text(std::string_view toml);

}  // namespace grapeshot
