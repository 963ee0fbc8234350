#pragma once

#include <optional>
#include <string_view>

namespace grapeshot {

/// None unless the whole word is a finite number.
std::optional<double> read_decimal(std::string_view word);

}  // namespace grapeshot
