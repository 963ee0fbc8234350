#include "base/typography.hpp"

#include <algorithm>

#include "base/spelling.hpp"

namespace grapeshot {

std::string plain_typography(std::string_view text) {
  std::string plain = replaced(text, {"\t", "\n"}, " ");
  if (!is_ascii(plain)) {
    plain = replaced(plain, {"\u00ad", "\u200b", "\u200e", "\u200f", "\u2060", "\ufeff"}, "");
    plain = replaced(plain,
                     {"\u00a0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
                      "\u2008", "\u2009", "\u200a", "\u202f", "\u205f", "\u3000"},
                     " ");
    plain = replaced(plain, {"“", "”", "„", "‟", "″", "«", "»", "＂"}, "\"");
    plain = replaced(plain, {"‘", "’", "‚", "‛", "′", "‹", "›", "´", "ʼ", "ʻ", "＇"}, "'");
    plain = replaced(plain, {"\u2010", "\u2011", "‒", "–", "—", "―", "−", "－"}, "-");
    plain = replaced(plain, {"…"}, "...");
  }
  const auto extra = std::ranges::unique(plain, [](char a, char b) { return a == ' ' && b == ' '; });
  plain.erase(extra.begin(), extra.end());
  return std::string{trimmed(plain)};
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace grapeshot
