#pragma once

#include "rosters/row.hpp"

namespace grapeshot::rosters {

/// A spreadsheet saves merged cells as the first of them and then blanks. So a blank side continues the one above, as
/// do a blank group within its side and blank troops within their group. So does a ditto mark, in any column.
void fill_merged_cells(std::span<SheetRow> rows, Findings& findings);

}  // namespace grapeshot::rosters
