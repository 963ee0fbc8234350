#pragma once

#include "rosters/cells.hpp"

namespace grapeshot::rosters {

/// A line under its headings, while it is still being settled what its cells mean.
struct SheetRow {
  int line = 0;
  int table = 0;  ///< Which table it is in. Each line of headings begins another.
  std::map<std::string_view, Cells::Entry> entries;
  bool has_figures = true;  ///< False for a row that only names the side or the group of the rows below.

  bool has_column(std::string_view key) const { return entries.contains(key); }
  std::string_view text(std::string_view key) const {
    return has_column(key) ? std::string_view{entries.at(key).cell.text} : std::string_view{};
  }
  Cells cells(Findings& findings) const { return {line, entries, findings}; }
};

}  // namespace grapeshot::rosters
