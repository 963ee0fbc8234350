#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// A spreadsheet's text, as rows of cells.
namespace grapeshot::rosters {

struct Cell {
  int column = 0;    ///< From 1.
  std::string text;  ///< With single spaces, straight quotes and plain hyphens. Never empty.
};

struct Line {
  int number = 0;
  std::vector<Cell> cells;  ///< Never empty.
  bool runs_on = false;     ///< Whether a quoted cell has swallowed what look like further rows.
};

/// Converts UTF-8, UTF-16 or Windows-1252 to UTF-8.
Result<std::string> decoded(std::string_view bytes);

Result<std::vector<Line>> lines_of(std::string_view text, char separator);

}  // namespace grapeshot::rosters
