#include "table/angle.hpp"

#include <algorithm>

namespace grapeshot {
namespace {

constexpr std::int64_t unity = 1'000'000'000;
constexpr std::int64_t pi = 3'141'592'654;
constexpr int half_turn = full_turn / 2;

// Taylor's series in whole numbers, since libraries' sines differ in their last digits.
constexpr std::int64_t acute_sine(int degrees) {
  const std::int64_t radians = pi * degrees / half_turn;
  std::int64_t sum = 0;
  for (std::int64_t term = radians, power = 1; term != 0; power += 2) {
    sum += term;
    term = -(term * radians / unity) * radians / unity / ((power + 1) * (power + 2));
  }
  return sum;
}

constexpr auto sines = [] {
  std::array<std::int64_t, full_turn> table{};
  for (int degrees = 0; degrees < half_turn; ++degrees) {
    const auto index = static_cast<std::size_t>(degrees);
    table.at(index) = acute_sine(std::min(degrees, half_turn - degrees));
    table.at(index + half_turn) = -table.at(index);
  }
  return table;
}();

std::int64_t sine(int degrees) {
  return sines[static_cast<std::size_t>(((degrees % full_turn) + full_turn) % full_turn)];
}

Length rounded(std::int64_t fine) { return Length::from_thou((fine + (fine < 0 ? -unity : unity) / 2) / unity); }

}  // namespace

Point turned(Point step, int degrees) {
  const std::int64_t sin = sine(degrees);
  const std::int64_t cos = sine((degrees % full_turn) + quarter_turn);
  return {rounded((step.x.thou() * cos) - (step.y.thou() * sin)),
          rounded((step.x.thou() * sin) + (step.y.thou() * cos))};
}

int heading_of(Point step) {
  const auto along = [&](int degrees) {
    return (step.x.thou() * sine(degrees + quarter_turn)) + (step.y.thou() * sine(degrees));
  };
  int best = 0;
  for (const int stride : {120, 60, 30, 15, 8, 4, 2, 1}) {
    best = std::ranges::max({best, best - stride, best + stride}, {}, along);
  }
  return (best + full_turn) % full_turn;
}

int turn_between(int from, int to) {
  return ((((to - from) % full_turn) + full_turn + half_turn) % full_turn) - half_turn;
}

}  // namespace grapeshot
