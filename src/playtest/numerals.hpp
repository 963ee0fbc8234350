#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace grapeshot {

/// To a tenth, but never `0.0%` or `100.0%` for what is merely close.
std::string percent(double share);

/// `10,000`
std::string with_commas(std::int64_t count);

/// `1 game`, `10,000 games`
std::string games_in_words(std::int64_t games);

}  // namespace grapeshot
