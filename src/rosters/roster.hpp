#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/rule_set.hpp"

// Rosters reads forces from a spreadsheet as people really keep one. The bytes are decoded and split into cells
// (sheet.hpp), the line of headings is found (headings.hpp), and titles, totals and other tables are set aside
// (body.hpp). The game's `RosterForm` (form.hpp) then reads each row's `Cells` into a profile, and `enlist` adds the
// rows to a scenario. Whatever is assumed or skipped gets a notice. docs/rosters.md lists each game's columns.
namespace grapeshot {

struct RosterRow {
  std::string name;
  int count = 1;      ///< How many figures the row stands for.
  Value profile;      ///< The rest of the row, under the keys that the game's scenarios use.
  int line = 0;       ///< As a spreadsheet numbers its rows.
  std::string side;   ///< Empty unless the roster has a column for it.
  std::string group;  ///< Its crew, squad or force. Empty unless the roster has a column for it.
};
GRAPESHOT_FIELDS(RosterRow, name, count, profile, line, side, group)

struct Roster {
  std::string game;
  std::string title;  ///< What stood above the headings.
  std::vector<RosterRow> rows;
  int figures = 0;
  std::vector<Problem> notices;  ///< All that was assumed or passed over.
};
GRAPESHOT_FIELDS(Roster, game, title, rows, figures, notices)

Result<rosters::RosterForm> roster_form_of(const RuleSet& game);

/// Takes a file's bytes or pasted text. A problem's `line` is the row and its `field` the column's heading, and its
/// `all()` has every faulty cell.
/// Its cells may name the rows that `scenario` adds to the game's tables.
Result<Roster> read_roster(const RuleSet& game, std::string_view bytes, const Value& scenario = {});

/// As in `row 3, column W: the message`.
std::string describe_in_sheet(const Problem& problem);

}  // namespace grapeshot
