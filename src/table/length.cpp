#include "table/length.hpp"

#include <array>
#include <cmath>

namespace grapeshot {

Result<Length> Length::from_stored(double inches) {
  if (std::abs(inches) > 10'000) return refuse("a length must be within 10,000 inches");
  return from_thou(std::llround(inches * per_inch));
}

std::string to_words(Length length) {
  if (length < 0_in) return "-" + to_words(-length);
  constexpr std::array fractions{"", "¼", "½", "¾"};
  const std::int64_t quarters = (length.thou() * 4 + Length::per_inch - 1) / Length::per_inch;
  const std::string whole = quarters > 0 && quarters < 4 ? "" : std::to_string(quarters / 4);
  return whole + fractions.at(static_cast<std::size_t>(quarters % 4)) + '"';
}

}  // namespace grapeshot
