#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

// Loose matching of the words that people type.
namespace grapeshot {

constexpr bool is_letter(char mark) { return (mark >= 'a' && mark <= 'z') || (mark >= 'A' && mark <= 'Z'); }
constexpr bool is_digit(char mark) { return mark >= '0' && mark <= '9'; }

std::string_view trimmed(std::string_view text);

/// In lower case, without spaces or punctuation: `B/L Rifle` becomes `blrifle`.
std::string squashed(std::string_view text);

std::string replaced(std::string_view text, std::initializer_list<std::string_view> any_of, std::string_view with);

}  // namespace grapeshot
