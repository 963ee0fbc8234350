#include "table/point.hpp"

#include <algorithm>
#include <bit>

namespace grapeshot {
namespace {

constexpr int leading_bits = 10;
constexpr int fraction_bits = 8;

// For each value of a number's leading bits, a root that is slightly too large.
constexpr auto first_guesses = [] {
  std::array<std::uint16_t, 1U << leading_bits> guesses{};
  std::uint64_t root = 0;
  for (std::size_t leading = 0; leading < guesses.size(); ++leading) {
    while (root * root < (leading + 1) << (2 * fraction_bits)) ++root;
    guesses.at(leading) = static_cast<std::uint16_t>(root);
  }
  return guesses;
}();

}  // namespace

std::int64_t square_root(std::int64_t square) {
  if (square <= 0) return 0;
  const auto number = static_cast<std::uint64_t>(square);
  const int halved_shift = std::max(0, (static_cast<int>(std::bit_width(number)) - leading_bits + 1) / 2);
  std::uint64_t root =
      ((std::uint64_t{first_guesses[number >> (2 * halved_shift)]} << halved_shift) >> fraction_bits) + 1;
  // Newton's method comes down to the whole part, at any length on a table in a step or two.
  while (root * root > number) root = (root + (number / root)) / 2;
  return static_cast<std::int64_t>(root * root < number ? root + 1 : root);
}

Length distance(Point a, Point b) { return Length::from_thou(square_root(squared_distance(a, b))); }

Point toward(Point from, Point to, Length length) {
  if (from == to) return from;
  // A short step's length is too coarse in thousandths, so it is measured in finer parts where they fit.
  const std::int64_t square = squared_distance(from, to);
  const std::int64_t parts = square < std::int64_t{Length::per_inch} * Length::per_inch ? Length::per_inch : 1;
  return from + scaled(to - from, length.thou() * parts, square_root(square * parts * parts));
}

Point middle(const Points& points) {
  std::int64_t x = 0;
  std::int64_t y = 0;
  for (const Point point : points) {
    x += point.x.thou();
    y += point.y.thou();
  }
  const auto count = std::ssize(points);
  return {Length::from_thou(x / count), Length::from_thou(y / count)};
}

}  // namespace grapeshot
