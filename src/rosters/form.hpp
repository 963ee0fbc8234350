#pragma once

#include "base/documents.hpp"
#include "rosters/cells.hpp"
#include "rosters/enlist.hpp"

namespace grapeshot::rosters {

/// The headings that a column may have, as `squashed` gives them. The first is the column's key.
using Column = std::vector<std::string_view>;

/// Rows that are to be set out together.
struct Party {
  std::string side;
  std::string name;  ///< Empty unless the roster names it.
  std::vector<RosterRow> rows;
};

/// A scenario that is being added to.
class ScenarioBuilder {
 public:
  ScenarioBuilder(Value document, Point first_place);

  Value& document() { return enlisted_.document; }
  Enlisted take() { return std::move(enlisted_); }
  void notice(const RosterRow& row, std::string message);

  /// Gives the place that was asked for the first time, and free ground near it after that.
  Point next_place();
  /// The party's name, or its side's and `kind`, numbered if an entry of the list has it already.
  std::string name_for(const Party& party, std::string_view kind, std::string_view list) const;

 private:
  Enlisted enlisted_;
  Points free_places_;  ///< The nearest last.
};

/// How one game's rosters are read, and what they become.
struct RosterForm {
  std::vector<Column> columns;  ///< The game's own columns, besides those for the name, count, side and group.
  int most_in_a_row = 60;
  std::string_view sample;
  std::vector<std::string_view> named_by;  ///< The columns that supply a name when the name is blank.
  std::string_view counted_by;             ///< The column from which `read` works out the count when that is blank.
  /// Whether a line heads a table of weapons, which is passed over. Null if the game's sheets have none.
  bool (*heads_weapons)(const Line& line) = nullptr;
  /// Fills in each row's profile from its cells.
  void (*read)(std::span<const Cells> sheet, std::span<RosterRow> rows);
  Result<> (*enlist)(ScenarioBuilder& builder, const Party& party);
};

/// The row as an entry of a scenario: its count, if that is not 1, and its profile, after the keys that come `first`.
Value entry_for(const RosterRow& row, Value::Object first = {});

/// Reads a sheet whose rows do not depend on one another.
template <void (*ReadRow)(const Cells&, RosterRow&)>
void row_by_row(std::span<const Cells> sheet, std::span<RosterRow> rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) ReadRow(sheet[i], rows[i]);
}

}  // namespace grapeshot::rosters
