#include "rosters/body.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "rosters/merged.hpp"
#include "rosters/serials.hpp"
#include "rosters/totals.hpp"
#include "rules/limits.hpp"

namespace grapeshot::rosters {
namespace {

/// A shorter word is never taken for a misspelt heading, since it would be near too many of them.
constexpr std::size_t shortest_misspelling = 6;
/// This is less than the limit on notices, so that every skipped line gets one.
constexpr int most_lines_passed_over = 500;

RosterRow common_part_of(const Cells& cells, const RosterForm& form) {
  RosterRow row{.name = cells.text("name"),
                .profile = Value{Value::Object{}},
                .line = cells.line(),
                .side = cells.text("side"),
                .group = cells.is_nil("group") ? "" : cells.text("group")};
  for (const std::string_view key : form.named_by) {
    if (row.name.empty()) row.name = cells.text(key);
  }
  if (row.name.empty()) cells.refuse_as_not("name", "a name");
  if (!cells.is_nil("count")) {
    row.count = cells.whole("count", 1, form.most_in_a_row).value_or(1);
  } else if (!cells.text("count").empty()) {
    cells.refuse_as_not("count", "a number of figures, or a blank for 1");
  } else if (cells.is_nil(form.counted_by)) {
    cells.notice("count", fmt::format(R"("{}" has no count, so it is 1)", shortened(row.name)));
  }
  return row;
}

/// A sheet may have several such columns, which are read as one.
bool is_free_text(std::string_view key) { return key == "remarks" || key == "notes"; }

bool has_a_number(const Line& line) {
  return std::ranges::any_of(line.cells, [](const Cell& cell) { return is_digit(cell.text.front()); });
}

/// Whether a row's only cells are under these headings.
bool has_only(const SheetRow& row, std::initializer_list<std::string_view> keys) {
  return std::ranges::all_of(
      row.entries, [&](const auto& entry) { return entry.second.cell.text.empty() || among(keys, entry.first); });
}

class BodyReader {
 public:
  BodyReader(const Headings& headings, char separator, Findings& findings)
      : headings_{&headings}, separator_{separator}, findings_{&findings} {}

  Result<std::vector<Cells>> read(const SheetPart& part) {
    const std::span<const Line> lines{part.lines};
    for (std::size_t i = 0; i < lines.size() && std::ssize(rows_) <= most_figures_in_a_scenario; ++i) {
      follows_a_blank_ = i == 0 || lines[i].number > lines[i - 1].number + 1;
      if (i == 0 ? part.is_a_roster : heads_a_roster(lines[i])) {
        take_headings(lines[i]);
      } else {
        take_line(lines.subspan(i));
      }
      if (lines_passed_over_ > most_lines_passed_over) {
        return refuse(
            fmt::format("this has more than {} rows that are not figures, which is the limit", most_lines_passed_over));
      }
    }
    fill_merged_cells(rows_, *findings_);
    std::erase_if(rows_, [](const SheetRow& row) { return !row.has_figures; });
    settle_numbers(rows_, headings_->form(), *findings_);
    std::vector<Cells> sheet;
    sheet.reserve(rows_.size());
    for (const SheetRow& row : rows_) sheet.push_back(row.cells(*findings_));
    return sheet;
  }

 private:
  struct Heading {
    std::string_view key;  ///< Empty for a column that is passed over.
    std::string text;
  };

  static Problem about(const Line& line, const Cell& cell, std::string heading, std::string message) {
    return {.message = std::move(message), .field = std::move(heading), .line = line.number, .column = cell.column};
  }

  void pass_over(const Line& line, std::string_view label, std::string_view kind) {
    ++lines_passed_over_;
    findings_->notice({.message = fmt::format(R"("{}" is taken for {}, and passed over)", shortened(label), kind),
                       .line = line.number});
  }

  bool heads_a_roster(const Line& line) const {
    return !has_a_number(line) && headings_->known_in(line) >= 2 && !headings_->heads_weapons(line) &&
           (headings_->has(line, "name") || (!first_key_.empty() && headings_->has(line, first_key_)));
  }

  bool heads_another_table(const Line& line) const {
    if (headings_->heads_weapons(line)) return true;
    const std::size_t words = has_a_number(line) ? 0 : headings_->heading_words_in(line);
    return columns_.empty() ||
           (words >= (follows_a_blank_ ? 1 : 2) && line.cells.size() > 1 &&
            headings_->heading_words_in({line.number, {line.cells.front()}}) == 1 && !reads_well(line));
  }

  /// Whether the game could read a line as a row of the roster above it.
  bool reads_well(const Line& line) const {
    if (columns_.empty()) return false;
    SheetRow row = row_of(line);
    if (row.has_column("number")) row.entries["count"] = {};
    Findings trial;
    const std::array sheet{row.cells(trial)};
    read_rows(sheet, headings_->form());
    return trial.problems.empty();
  }

  /// Whether a line returns to the roster after another table. A name and a number could belong to either, so such a
  /// line counts only after a blank one.
  bool goes_back_to_the_roster(const Line& line) const {
    const bool has_words =
        std::ranges::count_if(line.cells, [](const Cell& cell) { return is_letter(cell.text.front()); }) > 1;
    return line.cells.size() > 1 &&
           (follows_a_blank_ || (has_words && !has_only(row_of(line), {"name", "count", "number"}))) &&
           reads_well(line);
  }

  void take_line(std::span<const Line> rest) {
    const Line& line = rest.front();
    const std::string& first = line.cells.front().text;
    if (heads_another_table(line)) {
      in_another_table_ = true;
      pass_over(line, first, columns_.empty() ? "part of another table" : "the heading of another table");
      return;
    }
    if (in_another_table_) {
      in_another_table_ = !goes_back_to_the_roster(line);
      if (in_another_table_) {
        pass_over(line, first, "part of another table");
        return;
      }
      findings_->notice({.message = fmt::format(R"(the roster is taken to go on here, with "{}")", shortened(first)),
                         .line = line.number});
    }
    SheetRow row = row_of(line);
    if (const auto label = totals_.label_of(line, row)) {
      totals_.add_total();
      pass_over(line, *label, "a total");
    } else if (const char* kind = kind_of_aside(rest, row)) {
      pass_over(line, first, kind);
    } else {
      take_row(line, std::move(row));
    }
  }

  /// What kind of note or other table a row belongs to, or null if it belongs to the roster.
  const char* kind_of_aside(std::span<const Line> rest, const SheetRow& row) const {
    const Line& line = rest.front();
    const bool is_lone = line.cells.size() == 1;
    if (line.cells.front().text.starts_with("# ")) return "a comment";
    if (is_lone && rest.size() > 1 && (heads_a_roster(rest[1]) || heads_another_table(rest[1])) &&
        (follows_a_blank_ || heads_a_roster(rest[1]))) {
      return "a title";
    }
    if (has_only(row, {"number"})) return "a row with no figures in it";
    if (!is_lone || has_only(row, {"side", "group"})) return nullptr;
    const bool is_caption = line.cells.front().text.ends_with(':') || (follows_a_blank_ && fewest_cells_ > 2);
    return is_caption ? "a caption" : nullptr;
  }

  void take_row(const Line& line, SheetRow row) {
    check_cells(line);
    row.has_figures = !has_only(row, {"side", "group"});
    if (!row.has_figures) {
      ++lines_passed_over_;
      findings_->notice({.message = "this row has no figures, and only says whose the next are", .line = line.number});
    } else {
      if (totals_.may_be_one(row) && fewest_cells_ > line.cells.size())
        row.cells(*findings_)
            .notice("count", "this is the sum of the counts above it; if it is a total, call it Total");
      totals_.add_figures(row);
      fewest_cells_ = fewest_cells_ == 0 ? line.cells.size() : std::min(fewest_cells_, line.cells.size());
    }
    rows_.push_back(std::move(row));
  }

  /// Gives each heading that could mean two things the meaning that no other column has taken.
  void settle_ambiguous_headings(const Line& line) {
    const auto is_taken = [&](std::string_view key) {
      return std::ranges::any_of(columns_, [&](const auto& column) { return column.second.key == key; });
    };
    std::string_view unit_means = is_taken("group") ? "" : "group";
    if (!is_taken("name") && std::ranges::none_of(headings_->form().named_by, is_taken)) unit_means = "name";
    bool has_count = is_taken("count");
    // Go from the right: of two such columns, the left one is the serial number or the larger formation.
    for (auto cell = line.cells.rbegin(); cell != line.cells.rend(); ++cell) {
      std::string_view& key = columns_[cell->column].key;
      if (key != "unit" && key != "number") continue;
      if (key == "unit") key = std::exchange(unit_means, "");
      if (key == "number" && std::exchange(has_count, true)) key = "";
      if (key.empty())
        findings_->notice(about(line, *cell, cell->text, "another column says more, so this one is passed over"));
    }
  }

  void take_headings(const Line& line) {
    columns_.clear();
    in_another_table_ = false;
    ++tables_;
    std::vector<std::string_view> unclaimed = headings_->keys();
    for (const Cell& cell : line.cells) {
      const std::string_view key = headings_->key_of(cell.text);
      columns_[cell.column] = {key, shortened(cell.text)};
      if (first_key_.empty()) first_key_ = key;
      if (!among(headings_->keys(), key) || is_free_text(key) || std::erase(unclaimed, key) > 0) continue;
      findings_->refuse(
          about(line, cell, cell.text, fmt::format("this is a second column for the {}; remove one", key)));
    }
    for (const Cell& cell : line.cells) {
      if (columns_[cell.column].key.empty()) report_unknown_heading(line, cell, unclaimed);
    }
    settle_ambiguous_headings(line);
    known_columns_.clear();
    for (const auto& [column, heading] : columns_) {
      if (!heading.key.empty()) known_columns_[heading.key] = {heading.text, {column}};
    }
  }

  void report_unknown_heading(const Line& line, const Cell& cell, std::span<const std::string_view> unclaimed) {
    const std::string word = squashed(cell.text);
    const auto meant = word.size() > 3 ? meant_name(word, unclaimed) : std::nullopt;
    const std::string hint = meant ? fmt::format(R"(; did you mean "{}"?)", unclaimed[*meant]) : "";
    if (meant && word.size() >= shortest_misspelling && word.size() <= unclaimed[*meant].size() + 2 &&
        word.size() + 2 >= unclaimed[*meant].size()) {
      findings_->refuse(about(line, cell, shortened(cell.text), "this game has no such column" + hint));
    } else {
      findings_->notice(
          about(line, cell, shortened(cell.text), "this game has no such column, so it is passed over" + hint));
    }
  }

  SheetRow row_of(const Line& line) const {
    SheetRow row{line.number, tables_, known_columns_};
    for (const Cell& cell : line.cells) {
      const auto heading = columns_.find(cell.column);
      if (heading == columns_.end() || heading->second.key.empty()) continue;
      // A spreadsheet marks text with an apostrophe, which may be copied with it.
      const bool is_marked = cell.text.size() > 1 && cell.text[0] == '\'' && !is_letter(cell.text[1]);
      std::string& text = row.entries[heading->second.key].cell.text;
      // A second column for anything but remarks has been refused at its heading.
      if (!text.empty() && !is_free_text(heading->second.key)) continue;
      if (!text.empty()) text += "; ";
      text += cell.text.size() > longest_name ? shortened(cell.text) : cell.text.substr(is_marked ? 1 : 0);
    }
    return row;
  }

  void check_cells(const Line& line) {
    if (line.runs_on) {
      findings_->notice(
          {.message = "a cell in quotes here runs over several lines; if they are rows, take out its quotes",
           .line = line.number});
    }
    const int last_heading = columns_.rbegin()->first;
    for (const Cell& cell : line.cells) {
      const auto heading = columns_.find(cell.column);
      if (cell.column > last_heading) {
        report_beyond_the_headings(line, cell, /*is_next_to_them=*/cell.column == last_heading + 1);
        return;
      }
      if (heading == columns_.end()) {
        if (unheaded_.insert(cell.column).second)
          findings_->notice(about(line, cell, "", "this column has no heading, so it is passed over"));
      } else if (cell.text.size() > longest_name && !heading->second.key.empty()) {
        findings_->refuse(about(line, cell, heading->second.text,
                                fmt::format("this has more than {} characters, which is the limit", longest_name)));
      }
    }
  }

  /// A cell next to the last heading has most likely been pushed there. One further off is a note in the margin.
  void report_beyond_the_headings(const Line& line, const Cell& cell, bool is_next_to_them) {
    const std::string text = shortened(cell.text);
    if (!is_next_to_them) {
      findings_->notice(about(line, cell, "", fmt::format(R"("{}" is beside the roster, and passed over)", text)));
      return;
    }
    const std::string cure =
        separator_ == '\t'
            ? "give it one"
            : fmt::format(R"(if a cell before it has a "{}" in it, put that cell in quotes)", separator_);
    findings_->refuse(about(line, cell, "", fmt::format(R"("{}" is under no heading; {})", text, cure)));
  }

  const Headings* headings_;
  char separator_;
  Findings* findings_;
  std::map<int, Heading> columns_;  ///< The headings of the latest roster, by column.
  /// The same columns by key, in the form of a row with no cells.
  std::map<std::string_view, Cells::Entry> known_columns_;
  std::string_view first_key_;
  std::set<int> unheaded_;
  std::vector<SheetRow> rows_;
  Totals totals_;
  int tables_ = 0;
  int lines_passed_over_ = 0;
  std::size_t fewest_cells_ = 0;  ///< The fewest cells in any row of figures so far.
  bool follows_a_blank_ = false;
  bool in_another_table_ = false;
};

}  // namespace

Result<std::vector<Cells>> rows_of(const SheetPart& part, const Headings& headings, char separator,
                                   Findings& findings) {
  return BodyReader{headings, separator, findings}.read(part);
}

std::vector<RosterRow> read_rows(std::span<const Cells> sheet, const RosterForm& form) {
  std::vector<RosterRow> rows;
  for (const Cells& cells : sheet) rows.push_back(common_part_of(cells, form));
  form.read(sheet, rows);
  return rows;
}

}  // namespace grapeshot::rosters
