#pragma once

#include <string>
#include <string_view>

#include "base/value.hpp"

// Converts between a scenario's document and its text. Nothing here checks that the scenario can be played.
namespace grapeshot {

/// Refuses only what is not TOML or is past the limits on a file. The problem's `all()` has every faulty line.
Result<Value> read_scenario_text(std::string_view toml);

/// Expands any shorthand, such as the name of one of the game's own rosters, into its numbers.
Result<Value> written_out(Value document);

/// Tidy TOML, with `options` and `tables` only where they differ from the game's own, and without nulls.
/// What it gives, once read, is written again byte for byte.
std::string write_scenario_text(const Value& document);

/// The same, with the comments of the text that the document was edited from.
std::string rewrite_scenario_text(const Value& document, std::string_view old_text);

}  // namespace grapeshot
