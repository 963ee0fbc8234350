#pragma once

#include "base/toml_outline.hpp"

namespace grapeshot {

/// As `print_toml`, with each comment by its value. A table whose keys have comments is given a section.
std::string print_commented_toml(const Value& document, const Comments& comments);

/// In quotes if it needs them.
std::string print_toml_key(const std::string& key);
std::string print_toml_line(const Value& value);
/// A table as one more `[[path]]`, after a blank line.
std::string print_toml_item(const std::string& path, const Value& table);

}  // namespace grapeshot
