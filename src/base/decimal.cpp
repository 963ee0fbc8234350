#include "base/decimal.hpp"

// The browser build's standard library has no `from_chars` for decimals.
#include <fast_float/fast_float.h>

#include <cmath>

namespace grapeshot {

std::optional<double> read_decimal(std::string_view word) {
  double number = 0;
  const auto [end, error] = fast_float::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace grapeshot
