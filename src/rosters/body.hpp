#pragma once

#include "rosters/columns.hpp"

namespace grapeshot::rosters {

/// The rows of figures in one part of a sheet. Every other line is passed over with a notice.
/// `findings` must outlive the rows.
Result<std::vector<Cells>> rows_of(const SheetPart& part, const Headings& headings, char separator, Findings& findings);

/// Reads each row's cells. Problems go to the `Findings` that the cells were made with.
std::vector<RosterRow> read_rows(std::span<const Cells> sheet, const RosterForm& form);

}  // namespace grapeshot::rosters
