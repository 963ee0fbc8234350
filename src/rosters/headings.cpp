#include "rosters/headings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "rules/limits.hpp"

namespace grapeshot::rosters {
namespace {

constexpr std::size_t most_lines_above_the_headings = 50;
/// Shorter words are near too many headings to be taken for slips.
constexpr std::size_t shortest_misspelling = 6;

const std::vector<Column> common_columns{{"name", "names", "figure", "character"},
                                         {"count", "nooffigs", "nooffigures", "numberoffigures", "numberoffigs", "figs",
                                          "figures", "models", "number", "no", "qty", "quantity"},
                                         {"side", "faction", "player"},
                                         {"group", "crew", "squad", "force"}};

class Headings {
 public:
  explicit Headings(const RosterForm& form) : form_{&form} {
    for (const auto* columns : {&common_columns, &form.columns}) {
      for (const Column& column : *columns) {
        keys_.push_back(column.front());
        for (const std::string_view heading : column) key_of_[std::string{heading}] = column.front();
      }
    }
  }

  const std::vector<std::string_view>& keys() const { return keys_; }

  /// A unit in brackets after it, as in `CC (in)`, does not matter.
  std::string_view key_of(std::string_view heading) const {
    const auto found = key_of_.find(squashed(heading.substr(0, heading.find('('))));
    return found == key_of_.end() ? "" : found->second;
  }

  std::size_t known_in(const Line& line) const {
    std::set<std::string_view> keys;
    for (const Cell& cell : line.cells) keys.insert(key_of(cell.text));
    return keys.size() - keys.count("");
  }

  bool heads_weapons(const Line& line) const { return form_->heads_weapons != nullptr && form_->heads_weapons(line); }

 private:
  const RosterForm* form_;
  std::vector<std::string_view> keys_;
  std::map<std::string, std::string_view> key_of_;
};

struct Grid {
  std::vector<Line> lines;
  std::size_t headings = 0;  ///< Which line has them.
  std::size_t known = 0;     ///< How many of them are the game's.
};

Grid with_headings_found(std::vector<Line> lines, const Headings& headings) {
  Grid grid{std::move(lines)};
  for (std::size_t i = 0; i < std::min(grid.lines.size(), most_lines_above_the_headings) && grid.known < 2; ++i) {
    const std::size_t known = headings.heads_weapons(grid.lines[i]) ? 0 : headings.known_in(grid.lines[i]);
    if (known <= grid.known) continue;
    grid.headings = i;
    grid.known = known;
  }
  return grid;
}

/// Some pages copy a table with each cell on a line of its own, and leave out the blank ones.
void put_back_in_rows(Grid& grid, const Headings& headings, Findings& findings) {
  const auto is_lone = [](const Line& line) { return line.cells.size() == 1; };
  const std::span<const Line> lines = std::span{grid.lines}.subspan(grid.headings);
  std::size_t width = 0;
  while (width < lines.size() && is_lone(lines[width]) && headings.known_in(lines[width]) == 1) ++width;
  if (width < 3 || width == lines.size()) return;
  const bool is_whole = lines.size() % width == 0 && std::ranges::all_of(lines, is_lone);
  std::vector<Line> rows{grid.lines.begin(), grid.lines.begin() + static_cast<std::ptrdiff_t>(grid.headings)};
  for (std::size_t i = 0; i < (is_whole ? lines.size() : width + 1); ++i) {
    if (i % width == 0) rows.push_back({lines[i].number});
    rows.back().cells.push_back({static_cast<int>(i % width) + 1, lines[i].cells.front().text});
  }
  if (!is_whole) {
    rows[grid.headings].cells.resize(1);
    findings.notice({.message = "this table has a cell to a line, and too few to match with its headings, so all after "
                                "this one are passed over; paste it into a spreadsheet and fill in its blanks",
                     .line = lines[width].number});
  }
  grid.lines = std::move(rows);
}

class BodyReader {
 public:
  BodyReader(const Headings& headings, char separator, Findings& findings)
      : headings_{&headings}, separator_{separator}, findings_{&findings} {}

  std::vector<Cells> rows_of(std::span<const Line> lines) {
    take_headings(lines.front());
    std::vector<Cells> rows;
    for (std::size_t i = 1; i < lines.size() && std::ssize(rows) <= most_figures_in_a_scenario; ++i) {
      const Line& line = lines[i];
      if (headings_->heads_weapons(line)) {
        columns_.clear();
        notice(line, "this table of weapons is passed over, down to any further roster's headings");
      } else if (heads_a_roster(line)) {
        take_headings(line);
      } else if (!columns_.empty() && !is_an_aside(lines.subspan(i))) {
        rows.push_back(row_of(line));
      }
    }
    return rows;
  }

 private:
  struct Heading {
    std::string_view key;  ///< Empty for a column that is passed over.
    std::string text;
  };

  void notice(const Line& line, std::string message) {
    findings_->notice({.message = std::move(message), .line = line.number});
  }

  static Problem about(const Line& line, const Cell& cell, std::string heading, std::string message) {
    return {.message = std::move(message), .field = std::move(heading), .line = line.number, .column = cell.column};
  }

  bool heads_a_roster(const Line& line) const {
    const auto is_first_key = [&](const Cell& cell) { return headings_->key_of(cell.text) == first_key_; };
    return headings_->known_in(line) >= 2 && std::ranges::any_of(line.cells, is_first_key) &&
           std::ranges::none_of(line.cells, [](const Cell& cell) { return is_digit(cell.text.front()); });
  }

  bool is_an_aside(std::span<const Line> rest) {
    const Line& line = rest.front();
    const std::string& first = line.cells.front().text;
    const char* kind = nullptr;
    if (among(std::array{"total", "totals", "subtotal", "grandtotal", "sum"}, squashed(first))) kind = "a total";
    if (first.starts_with("# ")) kind = "a comment";
    if (line.cells.size() == 1 && rest.size() > 1 && heads_a_roster(rest[1])) kind = "a title";
    if (kind != nullptr) notice(line, fmt::format(R"("{}" is taken for {}, and passed over)", shortened(first), kind));
    return kind != nullptr;
  }

  void take_headings(const Line& line) {
    columns_.clear();
    std::vector<std::string_view> unclaimed = headings_->keys();
    for (const Cell& cell : line.cells) {
      const std::string_view key = headings_->key_of(cell.text);
      columns_[cell.column] = {key, shortened(cell.text)};
      if (first_key_.empty()) first_key_ = key;
      if (key.empty() || std::erase(unclaimed, key) > 0) continue;
      findings_->refuse(
          about(line, cell, cell.text, fmt::format("this is a second column for the {}; remove one", key)));
    }
    for (const Cell& cell : line.cells) {
      if (!columns_[cell.column].key.empty()) continue;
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
  }

  Cells row_of(const Line& line) {
    if (line.runs_on)
      notice(line, "a cell in quotes here runs over several lines; if they are rows, take out its quotes");
    std::map<std::string_view, Cells::Entry> entries;
    for (const auto& [column, heading] : columns_) {
      if (!heading.key.empty()) entries[heading.key] = {heading.text, {column}};
    }
    for (const Cell& cell : line.cells) {
      const auto heading = columns_.find(cell.column);
      if (heading == columns_.end()) {
        take_stray(line, cell);
      } else if (cell.text.size() > longest_name && !heading->second.key.empty()) {
        findings_->refuse(about(line, cell, heading->second.text,
                                fmt::format("this has more than {} characters, which is the limit", longest_name)));
      } else if (!heading->second.key.empty()) {
        // A spreadsheet marks text with an apostrophe, which may be copied with it.
        const bool is_marked = cell.text.size() > 1 && cell.text[0] == '\'' && !is_letter(cell.text[1]);
        entries[heading->second.key].cell.text = cell.text.substr(is_marked ? 1 : 0);
      }
    }
    return {line.number, std::move(entries), *findings_};
  }

  void take_stray(const Line& line, const Cell& cell) {
    if (cell.column > columns_.rbegin()->first) {
      const std::string cure =
          separator_ == '\t'
              ? "give it one"
              : fmt::format(R"(if a cell before it has a "{}" in it, put that cell in quotes)", separator_);
      findings_->refuse(
          about(line, cell, "", fmt::format(R"("{}" is under no heading; {})", shortened(cell.text), cure)));
    } else if (unheaded_.insert(cell.column).second) {
      findings_->notice(about(line, cell, "", "this column has no heading, so it is passed over"));
    }
  }

  const Headings* headings_;
  char separator_;
  Findings* findings_;
  std::map<int, Heading> columns_;  ///< Empty within a table of weapons.
  std::string_view first_key_;
  std::set<int> unheaded_;
};

std::string title_of(std::span<const Line> above) {
  std::vector<std::string_view> words;
  for (const Line& line : above) {
    if (line.cells.front().text.starts_with("sep=")) continue;
    for (const Cell& cell : line.cells) words.emplace_back(cell.text);
  }
  return shortened(fmt::format("{}", fmt::join(words, " ")));
}

}  // namespace

Result<Body> body_of(std::string_view text, const RosterForm& form, Findings& findings) {
  const Headings headings{form};
  Grid best;
  char separator = '\t';
  std::optional<Problem> too_many;
  for (const char tried : {'\t', ';', ','}) {
    auto lines = lines_of(text, tried);
    if (!lines) too_many = lines.error();
    Grid grid = with_headings_found(lines ? std::move(*lines) : std::vector<Line>{}, headings);
    if (tried != '\t' && grid.known <= best.known) continue;
    best = std::move(grid);
    separator = tried;
  }
  if (too_many && best.known < 2) return refuse(*too_many);
  if (best.lines.empty()) return refuse("there is nothing here to read");
  if (best.known == 0 &&
      std::ranges::any_of(best.lines, [&](const Line& line) { return headings.heads_weapons(line); })) {
    return refuse("this is a table of weapons, not of figures; a scenario's house rules can change the game's own");
  }
  if (best.known == 0) {
    return refuse(
        fmt::format("no row has this game's headings, with commas, semicolons or tabs between them; begin with {}",
                    split(form.sample, '\n').front()));
  }
  put_back_in_rows(best, headings, findings);
  const std::span<const Line> lines{best.lines};
  for (const Line& line : lines.first(best.headings)) {
    if (line.cells.size() < 3) continue;
    findings.notice({.message = "this row is above the headings, so it is passed over", .line = line.number});
  }
  return Body{title_of(lines.first(best.headings)),
              BodyReader{headings, separator, findings}.rows_of(lines.subspan(best.headings))};
}

}  // namespace grapeshot::rosters
