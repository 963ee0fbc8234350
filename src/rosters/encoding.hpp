#pragma once

#include <optional>
#include <string_view>

#include "rosters/cells.hpp"

namespace grapeshot::rosters {

/// The ending of every message about a file's code page.
constexpr std::string_view code_page_advice = "if that is not how you spelt it, save the file as CSV in UTF-8";

/// A file that is not Unicode does not say which code page it is in, so the reader is shown a word as it was read:
/// a name from `rows` if any is in doubt. None for a file in Unicode.
std::optional<Problem> doubt_about_code_page(std::string_view bytes, std::span<const Cells> rows);

}  // namespace grapeshot::rosters
