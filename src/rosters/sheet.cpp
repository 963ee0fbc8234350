#include "rosters/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/typography.hpp"

namespace grapeshot::rosters {
namespace {

constexpr std::size_t most_cells = 200'000;

// A CSV library would take the quote in `"Mad" Jack` as opening a cell that swallows the rows below, and would not
// know curly quotes. Here a cell is quoted only if its closing quote is also the end of it.
class Splitter {
 public:
  Splitter(std::string_view text, char separator) : rest_{text}, ends_{separator, '\n'} {}

  bool is_done() const { return rest_.empty(); }

  /// Reads the next cell. Returns false at the end of a line.
  bool take_cell(std::string& cell) {
    rest_.remove_prefix(past_spaces(0));
    if (!take_quoted(cell)) {
      cell = rest_.substr(0, rest_.find_first_of(ends_));
      rest_.remove_prefix(cell.size());
    }
    const bool has_more = rest_.starts_with(ends_.front());
    if (!rest_.empty()) rest_.remove_prefix(1);
    return has_more;
  }

 private:
  std::size_t past_spaces(std::size_t at) const { return std::min(rest_.find_first_not_of(' ', at), rest_.size()); }

  std::size_t quote_at(std::size_t at, bool or_curly) const {
    const std::string_view here = rest_.substr(at);
    if (here.starts_with('"')) return 1;
    const bool is_curly = here.starts_with("“") || here.starts_with("”") || here.starts_with("„");
    return or_curly && is_curly ? std::string_view{"“"}.size() : 0;
  }

  bool take_quoted(std::string& cell) {
    const std::size_t opener = quote_at(0, true);
    const bool curly = opener > 1;
    cell.clear();
    for (std::size_t at = opener; opener > 0 && at < rest_.size();) {
      const std::size_t quote = quote_at(at, curly);
      if (quote == 0) {
        cell += rest_[at++];
      } else if (const std::size_t twin = quote_at(at + quote, curly); twin > 0) {
        cell += '"';
        at += quote + twin;
      } else {
        const std::size_t end = past_spaces(at + quote);
        if (end < rest_.size() && ends_.find(rest_[end]) == std::string::npos) return false;
        rest_.remove_prefix(end);
        return true;
      }
    }
    return false;
  }

  std::string_view rest_;
  std::string ends_;
};

}  // namespace

Result<std::vector<Line>> lines_of(std::string_view text, char separator) {
  std::vector<Line> lines;
  std::size_t cells = 0;
  std::string cell;
  Splitter splitter{text, separator};
  for (int number = 1; !splitter.is_done(); ++number) {
    Line line{number};
    bool has_more = true;
    for (int column = 1; has_more; ++column) {
      has_more = splitter.take_cell(cell);
      if (cell.empty()) continue;
      if (cell.find(separator, cell.find('\n')) != std::string::npos) line.runs_on = true;
      if (std::string words = plain_typography(cell); !words.empty()) line.cells.push_back({column, std::move(words)});
      if (++cells > most_cells)
        return refuse(fmt::format("this has more than {} cells, which is the limit", most_cells));
    }
    const bool is_a_fence = line.cells.size() == 1 && line.cells.front().text.starts_with("```");
    if (!line.cells.empty() && !is_a_fence) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace grapeshot::rosters
