#pragma once

#include <string_view>
#include <vector>

#include "protocol/editor.hpp"

namespace grapeshot {

using Flaws = std::vector<Flaw>;

/// Lists a scenario's problems, up to `most_problems`. The document may have anything wrong with it.
Flaws problems_of_scenario(const Value& document);
/// The same, with those of the TOML itself, in the order of their lines.
Flaws problems_of_scenario_text(std::string_view toml);

}  // namespace grapeshot
