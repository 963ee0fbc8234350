#pragma once

#include "rosters/form.hpp"

namespace grapeshot::rosters {

/// The rows of a sheet, each under the headings above it.
struct Body {
  std::string title;
  std::vector<Cells> rows;
};

/// Splits a sheet into rows, with whichever separator gives the best headings. `findings` must outlive the rows.
Result<Body> body_of(std::string_view text, const RosterForm& form, Findings& findings);

}  // namespace grapeshot::rosters
