#pragma once

#include "rosters/row.hpp"

namespace grapeshot::rosters {

/// Tells rows of totals from rows of figures.
class Totals {
 public:
  /// The cell that makes the row a total, if it is one. `row` is `line` under its headings.
  std::optional<std::string> label_of(const Line& line, const SheetRow& row) const;
  /// Whether a row has only a name and the sum of those above it, though the name is not one for a total.
  bool may_be_one(const SheetRow& row) const;

  void add_figures(const SheetRow& row);
  void add_total() { since_total_ = {}; }

 private:
  struct Sum {
    std::int64_t figures = 0;
    int rows = 0;
  };

  bool has_the_sum(const SheetRow& row) const;

  Sum all_;
  Sum since_total_;
};

}  // namespace grapeshot::rosters
