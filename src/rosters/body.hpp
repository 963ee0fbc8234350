#pragma once

#include "rosters/columns.hpp"

namespace grapeshot::rosters {

/// The rows of figures in one part of a sheet. Every other line is passed over with a notice.
/// `findings` must outlive the rows.
Result<std::vector<Cells>> rows_of(const SheetPart& part, const Headings& headings, char separator, Findings& findings);

/// Their faults go to the findings that the cells were given.
std::vector<RosterRow> read_rows(std::span<const Cells> sheet, const RosterForm& form);

}  // namespace grapeshot::rosters
