#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

namespace grapeshot {

/// These limits keep any file quick to parse.
constexpr std::size_t most_toml_values = 200'000;
constexpr std::size_t most_toml_headings = 20'000;

/// The result of parsing a text while skipping its faulty lines, for as long as it is clear where each fault ends.
struct TomlReading {
  std::vector<Problem> problems;
  std::optional<Value> document;  ///< With the faults mended.
  std::vector<int> lost_lines;    ///< The lines that could not be repaired. Their values are null.
};

TomlReading read_toml(std::string_view text);

/// Sections for an object's own objects and lists of objects, and a line for each row within them. TOML has no null,
/// so nulls are left out.
std::string print_toml(const Value& document);

}  // namespace grapeshot
