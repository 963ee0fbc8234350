#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// Diagnostics that toml++ lacks: whether a text is too large for it, and the likely reason that a line is wrong.
namespace grapeshot {

/// Just past the string or comment that begins at `start`. One that is never closed ends with its line.
std::size_t past_toml_literal(std::string_view text, std::size_t start);

Result<> check_toml_bulk(std::string_view text);
Problem too_deep(int line, int column);

struct Repair {
  std::string_view cause;
  std::string line;  ///< The line as it would be with that cause put right.
};

/// The usual causes that might explain a faulty line.
std::vector<Repair> repairs_for(std::string_view line);

/// Whether a line closes all the brackets that it opens, and no others.
bool is_balanced(std::string_view line);

}  // namespace grapeshot
