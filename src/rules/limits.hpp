#pragma once

#include <string_view>

#include "base/value.hpp"

// The limits on any scenario or roster, whatever its game. docs/scenarios.md lists them.
namespace grapeshot {

constexpr std::size_t most_file_megabytes = 4;
constexpr int most_figures_in_a_scenario = 5000;
/// In bytes of UTF-8.
constexpr std::size_t longest_name = 500;

Result<> check_file_size(std::string_view bytes);

/// Within these, a game's own checks are quick, whatever else is wrong.
Result<> check_limits(const Value& document);

}  // namespace grapeshot
