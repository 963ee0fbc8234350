#include "rosters/sheet.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <optional>
#include <system_error>

#include "base/spelling.hpp"

namespace grapeshot::rosters {
namespace {

constexpr std::size_t most_cells = 200'000;

std::optional<std::string> converted(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw std::system_error{errno, std::generic_category(), encoding};
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t unused = text.size();
  iconv(converter, &from, &unread, &to, &unused);
  iconv_close(converter);
  if (unread > 0) return std::nullopt;
  text.resize(text.size() - unused);
  return text;
}

std::optional<std::string> in_any_encoding(const std::string& bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) return converted(bytes, "UTF-16LE");
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) return converted(bytes, "UTF-16BE");
  // glibc lets through code points that Unicode does not have. No script uses the last that it does have.
  const auto is_beyond_unicode = [](char byte) { return static_cast<unsigned char>(byte) >= 0xF4; };
  auto text = std::ranges::any_of(bytes, is_beyond_unicode) ? std::nullopt : converted(bytes, "UTF-8");
  return text ? text : converted(bytes, "WINDOWS-1252");
}

std::string cleaned(std::string_view cell) {
  std::string text = replaced(cell, {"\t", "\n", "\u00a0", "\u202f"}, " ");
  text = replaced(replaced(text, {"“", "”", "„", "″"}, "\""), {"‘", "’", "′"}, "'");
  text = replaced(text, {"–", "—", "−"}, "-");
  const auto extra = std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
  text.erase(extra.begin(), extra.end());
  return std::string{trimmed(text)};
}

// A CSV library would take the quote in `"Mad" Jack` as opening a cell that swallows the rows below, and would not
// know curly quotes. Here a cell is quoted only if its closing quote is also the end of it.
class Splitter {
 public:
  Splitter(std::string_view text, char separator) : rest_{text}, ends_{separator, '\n'} {}

  bool is_done() const { return rest_.empty(); }

  /// False at the end of a line.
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

Result<std::string> decoded(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return refuse("this is a spreadsheet's own file; save it as CSV, or copy its cells and paste them");
  }
  const auto text = in_any_encoding(std::string{bytes});
  if (!text || text->find('\0') != std::string::npos) {
    return refuse("this is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV in UTF-8");
  }
  return replaced(replaced(*text, {"\r\n", "\r"}, "\n"), {"\ufeff", "\u200b", "\x1A"}, "");
}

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
      if (std::string words = cleaned(cell); !words.empty()) line.cells.push_back({column, std::move(words)});
      if (++cells > most_cells)
        return refuse(fmt::format("this has more than {} cells, which is the limit", most_cells));
    }
    const bool is_a_fence = line.cells.size() == 1 && line.cells.front().text.starts_with("```");
    if (!line.cells.empty() && !is_a_fence) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace grapeshot::rosters
