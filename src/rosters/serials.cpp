#include "rosters/serials.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "base/spelling.hpp"
#include "rules/plural.hpp"

namespace grapeshot::rosters {
namespace {

struct Numbered {
  const SheetRow* row;
  int number = 0;
};

/// The rows whose cell begins with a number, as `7`, `7.` and `7a` do.
std::vector<Numbered> numbered_among(std::span<const SheetRow> rows) {
  std::vector<Numbered> numbered;
  for (const SheetRow& row : rows) {
    std::string_view cell = row.text("number");
    if (cell.starts_with('#')) cell.remove_prefix(1);
    Numbered one{&row};
    if (std::from_chars(cell.data(), cell.data() + cell.size(), one.number).ec == std::errc{} && one.number >= 0)
      numbered.push_back(one);
  }
  return numbered;
}

/// How the numbers go down the column.
struct Steps {
  int rises = 0;
  int by_one = 0;
  int longest_climb = 0;
  /// Whether a number is below the one before. Restarting the count or starting a group is no fall.
  bool has_a_fall = false;
};

Steps steps_of(std::span<const Numbered> column) {
  Steps steps;
  int climb = 0;
  for (std::size_t i = 1; i < column.size(); ++i) {
    const auto& [row, number] = column[i];
    const auto& [above, before] = column[i - 1];
    climb = number > before ? climb + 1 : 0;
    steps.longest_climb = std::max(steps.longest_climb, climb);
    const bool starts_a_group = row->table != above->table || row->text("side") != above->text("side") ||
                                row->text("group") != above->text("group");
    if (number > before && (!starts_a_group || number - 1 == before)) {
      ++steps.rises;
      steps.by_one += number - 1 == before ? 1 : 0;
    } else if (!starts_a_group && number > std::max(1, column.front().number)) {
      steps.has_a_fall = true;
    }
  }
  return steps;
}

/// Scores how much a column looks like serial numbers, from -1 to 3. None if it cannot be, or it would make no
/// difference.
std::optional<int> likeness_to_serials(std::span<const Numbered> column, int most_in_a_row) {
  std::set<int> numbers;
  for (const Numbered& one : column) numbers.insert(one.number);
  if (numbers.empty() || *numbers.rbegin() < 2) return std::nullopt;
  const bool all_differ = numbers.size() == column.size();
  if (all_differ && column.size() > 1 && *numbers.begin() > most_in_a_row) return 3;
  const Steps steps = steps_of(column);
  if (steps.has_a_fall) {
    // A number may have been typed twice, and a sheet that has been sorted by name still has each number once.
    if (steps.by_one > 2 && std::ptrdiff_t{2} * steps.by_one >= std::ssize(column)) return 2;
    if (!all_differ || column.size() < 4) return -1;
    return *numbers.rbegin() - *numbers.begin() < std::ssize(column) ? 2 : 0;
  }
  if (steps.rises == 0) return all_differ ? std::optional{0} : std::nullopt;
  if (steps.by_one == steps.rises) return std::min(steps.by_one, 3);
  if (2 * steps.by_one >= steps.rises && steps.by_one > 1) return steps.by_one > 2 ? 2 : 1;
  return steps.longest_climb > 2 ? 1 : 0;
}

/// Such as `Archers` or `Cavalry`.
bool names_several(std::string_view name) { return is_plural(name) || name.ends_with("ry"); }

/// Whether it looks like one person's name, such as `Abel Crouch`.
bool is_personal(std::string_view name) {
  const std::size_t space = name.rfind(' ');
  return space != std::string_view::npos && (name[space + 1] < 'a' || name[space + 1] > 'z') && !names_several(name);
}

/// What the rows' names suggest: a plural name goes with a count, and a personal name with a serial number.
int hint_of_names(std::span<const Numbered> column) {
  int plural = 0;
  int personal = 0;
  int several = 0;
  for (const auto& [row, number] : column) {
    if (number < 2) continue;
    ++several;
    plural += names_several(row->text("name")) && row->text("name").find(' ') == std::string_view::npos ? 1 : 0;
    personal += is_personal(row->text("name")) ? 1 : 0;
  }
  if (2 * personal > several) return 1;
  return 2 * plural > several ? -1 : 0;
}

bool comes_before_the_name(const SheetRow& row) {
  return !row.has_column("name") || row.entries.at("number").cell.column < row.entries.at("name").cell.column;
}

}  // namespace

void settle_numbers(std::span<SheetRow> rows, const RosterForm& form, Findings& findings) {
  constexpr int in_doubt = 2;
  const std::vector<Numbered> column = numbered_among(rows);
  int score = 0;
  if (const auto likeness = likeness_to_serials(column, form.most_in_a_row)) {
    const Cells first = column.front().row->cells(findings);
    score = *likeness + hint_of_names(column) + (comes_before_the_name(*column.front().row) ? 1 : 0);
    const auto is_counted = [&](const Numbered& one) { return !one.row->text(form.counted_by).empty(); };
    if (score == in_doubt && std::ranges::all_of(column, is_counted)) ++score;
    if (score > in_doubt) {
      first.notice("number",
                   R"(these are taken for serial numbers, not counts; if they are counts, head them "Count")");
    } else if (score == in_doubt) {
      first.refuse("number", R"(these could be counts or serial numbers; head the column "Count" or "Serial")");
    } else if (score > 0) {
      first.notice("number", R"(these are taken for counts; if they only number the rows, head them "Serial")");
    }
  }
  for (SheetRow& row : rows) {
    if (!row.has_column("number")) continue;
    Cells::Entry& count = row.entries["count"] = row.entries.at("number");
    if (score >= in_doubt) count.cell.text = row.text(form.counted_by).empty() ? "1" : "";
  }
}

}  // namespace grapeshot::rosters
