#include "rosters/headings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "rosters/body.hpp"
#include "rosters/columns.hpp"

namespace grapeshot::rosters {
namespace {

constexpr std::size_t most_lines_above_the_headings = 50;

struct Grid {
  std::vector<Line> lines;
  std::size_t headings = 0;  ///< The index of the line that has the headings.
  std::size_t known = 0;     ///< How many of those headings the game knows.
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
    if (line.cells.size() < 2 || (line.cells.size() == 2 && !is_digit(line.cells.back().text.front()))) continue;
    findings.notice({.message = "this row is above the headings, so it is passed over", .line = line.number});
  }
  Body body{title_of(lines.first(best.headings))};
  for (const SheetPart& part : side_by_side(lines.subspan(best.headings), headings)) {
    auto rows = rows_of(part, headings, separator, findings);
    if (!rows) return refuse(rows.error());
    std::ranges::move(*rows, std::back_inserter(body.rows));
  }
  return body;
}

}  // namespace grapeshot::rosters
