#pragma once

#include "rosters/form.hpp"
#include "rosters/row.hpp"

namespace grapeshot::rosters {

/// A column headed "No." or "#" may count the figures of each row, or only number the rows. This settles which from its
/// numbers, its place and the rows' names, and gives each row its count. If they leave it open, the sheet is refused.
void settle_numbers(std::span<SheetRow> rows, const RosterForm& form, Findings& findings);

}  // namespace grapeshot::rosters
