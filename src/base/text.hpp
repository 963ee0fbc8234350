#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

/// The index in `known` of the name that `given` looks like a misspelling of.
std::optional<std::size_t> meant_name(std::string_view given, std::span<const std::string_view> known);

/// `unknown weapon "muskit"; did you mean "musket"?`, or a list of the known names when none is near.
std::string unknown_name(std::string_view what, std::string_view given, std::span<const std::string_view> known);

/// As much of somebody's text as a message should quote.
std::string shortened(std::string_view text);

/// `DrawChit` becomes `draw_chit`.
std::string snake_case(std::string_view name);

/// `sea_dogs` becomes `sea dogs`.
std::string with_spaces(std::string_view name);

std::string capitalised(std::string text);

/// Only ASCII letters are changed.
std::string lower_case(std::string_view text);

/// `1 dog`, `2 dogs`. `many` defaults to `one` with an s.
std::string counted(long long count, std::string_view one, std::string_view many = {});

/// `a`, `a and b`, `a, b and c`.
std::string listed(std::span<const std::string> items);

std::vector<std::string_view> split(std::string_view text, char separator);

/// The text after any byte-order mark. UTF-16 is refused by name, since a parser's own complaint would not help.
Result<std::string_view> as_utf8(std::string_view text);

}  // namespace grapeshot
