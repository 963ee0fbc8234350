#include "rosters/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/spelling.hpp"
#include "base/typography.hpp"

namespace grapeshot::rosters {
namespace {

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

bool is_little_endian(std::string_view bytes) { return bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1; }
bool is_utf16(std::string_view bytes) {
  return is_little_endian(bytes) || bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
}

std::optional<std::string> from_unicode(const std::string& bytes) {
  if (is_utf16(bytes)) return converted(bytes, is_little_endian(bytes) ? "UTF-16LE" : "UTF-16BE");
  // glibc accepts code points beyond Unicode, so look for them here. This also refuses the last valid ones, which no
  // script uses.
  const auto is_beyond_unicode = [](char byte) { return static_cast<unsigned char>(byte) >= 0xF4; };
  return std::ranges::any_of(bytes, is_beyond_unicode) ? std::nullopt : converted(bytes, "UTF-8");
}

Problem shown_as_read(std::string_view word, int line) {
  return {.message = fmt::format(R"(this file is not in UTF-8, so it is read as Western European (Windows-1252), )"
                                 R"(which gives "{}"; {})",
                                 shortened(word), code_page_advice),
          .line = line};
}

}  // namespace

Result<std::string> decoded(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return refuse("this is a spreadsheet's own file; save it as CSV, or copy its cells and paste them");
  }
  auto text = from_unicode(std::string{bytes});
  if (!text && !is_utf16(bytes)) text = converted(std::string{bytes}, "WINDOWS-1252");
  if (!text || text->find('\0') != std::string::npos) {
    return refuse("this is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV in UTF-8");
  }
  return replaced(replaced(*text, {"\r\n", "\r"}, "\n"), {"\ufeff", "\u200b", "\x1A"}, "");
}

std::optional<Problem> doubt_about_code_page(std::string_view bytes, std::span<const Cells> rows) {
  if (from_unicode(std::string{bytes})) return std::nullopt;
  for (const char* key : {"name", "side", "group"}) {
    const auto row = std::ranges::find_if(rows, [&](const Cells& cells) { return !is_ascii(cells.text(key)); });
    if (row != rows.end()) return shown_as_read(row->text(key), row->line());
  }
  const std::string text = replaced(decoded(bytes).value_or(""), {",", ";", "\t"}, "\n");
  for (const std::string_view cell : split(text, '\n')) {
    if (!is_ascii(cell) && !is_ascii(plain_typography(cell))) return shown_as_read(cell, 0);
  }
  return std::nullopt;
}

}  // namespace grapeshot::rosters
