#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

// What a TOML file has beside its values: its comments, and where each value is written. toml++ keeps neither, so a
// text that it has accepted is scanned again for them.
namespace grapeshot {

/// The comments on one value and on all that is in it. Each line begins with `#`, or is empty for a blank line.
struct Comments {
  using Lines = std::vector<std::string>;

  Lines above;          ///< For the document itself, these are the file's heading.
  std::string opening;  ///< After a list's `[`.
  Lines below;          ///< After the last key of a table, or the last item of a list.
  std::string beside;   ///< After the value, or after a section's heading.
  Lines ending;         ///< The document's only: at the end of the file.
  /// By key, or by index in a list. A part with no comments is left out.
  std::map<std::string, Comments> parts;

  bool empty() const;
  /// The comments on one part, which are empty if it has none.
  const Comments& of(const std::string& part) const;
};

/// Where a value is in its text.
struct TomlPlace {
  enum class Form : std::uint8_t {
    implied,   ///< A table that is only named in the headings of others.
    dotted,    ///< A table that is only named in dotted keys.
    section,   ///< The document, or a table under a heading.
    sections,  ///< A list of tables under `[[headings]]`.
    value,     ///< What follows `=`, or an item of that.
  };

  Form form = Form::implied;
  std::size_t begin = 0;  ///< Where a `value` begins.
  std::size_t end = 0;    ///< Just past a `value`. For a `section`, the end of the line of its last key.
  std::map<std::string, TomlPlace> parts;  ///< As in `Comments`.
};

struct TomlOutline {
  Comments comments;
  TomlPlace place;
};

/// Only for a text that `parse_toml` accepts.
TomlOutline outline_of_toml(std::string_view text);

}  // namespace grapeshot
