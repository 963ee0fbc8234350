#include "rosters/merged.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/spelling.hpp"

namespace grapeshot::rosters {
namespace {

/// From the outermost in: a side has groups, and a group has troops.
constexpr std::array<std::string_view, 3> merged_keys{"side", "group", "troops"};

bool is_ditto(std::string_view cell) {
  return among(std::array{"\"", "''", "〃", "-\"-", "do."}, cell) || squashed(cell) == "ditto";
}

class Filler {
 public:
  explicit Filler(Findings& findings) : findings_{&findings} {}

  void fill(SheetRow& row, const SheetRow* above) {
    bool is_within = above != nullptr;
    for (const auto& [key, entry] : row.entries) {
      if (above != nullptr && !among(merged_keys, key)) take_from(*above, row, key, is_ditto(entry.cell.text));
    }
    for (const std::string_view key : merged_keys) {
      if (!row.has_column(key)) continue;
      // Blank troops can also mean the game's usual troops. They do in any group whose first row leaves them blank.
      if (key == "troops" && (!is_within || !above->has_figures)) are_troops_merged_ = !row.text(key).empty();
      if (above == nullptr) continue;
      const bool is_merged = is_within && row.text(key).empty() && (key != "troops" || are_troops_merged_);
      take_from(*above, row, key, is_merged || is_ditto(row.text(key)));
      is_within = is_within && squashed(row.text(key)) == squashed(above->text(key));
    }
  }

 private:
  /// Copies a cell from the row above. A run of copied cells gets a single notice.
  void take_from(const SheetRow& above, SheetRow& row, std::string_view key, bool continues) {
    const bool is_filled = continues && !above.text(key).empty();
    if (is_filled) row.entries.at(key).cell.text = above.text(key);
    if (std::exchange(was_filled_[key], is_filled) || !is_filled) return;
    row.cells(*findings_)
        .notice(key,
                fmt::format(R"("{}" is taken to go on from the row above, down to the next cell that is filled in)",
                            shortened(above.text(key))));
  }

  Findings* findings_;
  std::map<std::string_view, bool> was_filled_;
  bool are_troops_merged_ = false;
};

}  // namespace

void fill_merged_cells(std::span<SheetRow> rows, Findings& findings) {
  Filler filler{findings};
  for (std::size_t i = 0; i < rows.size(); ++i) filler.fill(rows[i], i > 0 ? &rows[i - 1] : nullptr);
}

}  // namespace grapeshot::rosters
