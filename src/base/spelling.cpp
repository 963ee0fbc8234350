#include "base/spelling.hpp"

#include <algorithm>

#include "base/typography.hpp"

namespace grapeshot {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::string squashed(std::string_view text) {
  std::string word;
  for (const char mark : plain_typography(text)) {
    if (mark >= 'A' && mark <= 'Z') {
      word += static_cast<char>(mark - 'A' + 'a');
    } else if (is_letter(mark) || is_digit(mark) || static_cast<unsigned char>(mark) >= 0x80) {
      word += mark;
    }
  }
  return word;
}

std::string replaced(std::string_view text, std::initializer_list<std::string_view> any_of, std::string_view with) {
  std::string beginnings;
  for (const std::string_view part : any_of) beginnings += part.front();
  std::string result;
  for (std::size_t at = text.find_first_of(beginnings); at != std::string_view::npos;
       at = text.find_first_of(beginnings)) {
    result += text.substr(0, at);
    text.remove_prefix(at);
    const auto* found = std::ranges::find_if(any_of, [&](std::string_view part) { return text.starts_with(part); });
    result += found == any_of.end() ? text.substr(0, 1) : with;
    text.remove_prefix(found == any_of.end() ? 1 : found->size());
  }
  return result.append(text);
}

}  // namespace grapeshot
