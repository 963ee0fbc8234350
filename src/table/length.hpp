#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "base/result.hpp"

namespace grapeshot {

/// A distance in whole thousandths of an inch, so that every platform measures alike. It is stored in inches.
class Length {
 public:
  static constexpr std::int32_t per_inch = 1000;

  constexpr Length() = default;
  static constexpr Length from_thou(std::int64_t thou) { return Length{static_cast<std::int32_t>(thou)}; }
  static constexpr Length from_inches(std::int64_t inches) { return from_thou(inches * per_inch); }

  constexpr std::int64_t thou() const { return thou_; }

  constexpr auto operator<=>(const Length&) const = default;
  // These are written out because g++ compiles comparisons derived from <=> into branches, and they are very hot.
  constexpr bool operator<(const Length& other) const { return thou_ < other.thou_; }
  constexpr bool operator>(const Length& other) const { return thou_ > other.thou_; }
  constexpr bool operator<=(const Length& other) const { return thou_ <= other.thou_; }
  constexpr bool operator>=(const Length& other) const { return thou_ >= other.thou_; }
  constexpr Length operator-() const { return Length{-thou_}; }
  constexpr Length operator+(Length other) const { return Length{thou_ + other.thou_}; }
  constexpr Length operator-(Length other) const { return Length{thou_ - other.thou_}; }
  constexpr Length operator*(std::int64_t times) const { return from_thou(thou_ * times); }
  constexpr Length operator/(std::int64_t parts) const { return from_thou(thou_ / parts); }
  constexpr Length& operator+=(Length other) { return *this = *this + other; }
  constexpr Length& operator-=(Length other) { return *this = *this - other; }

  double stored() const { return static_cast<double>(thou_) / per_inch; }
  static Result<Length> from_stored(double inches);

 private:
  constexpr explicit Length(std::int32_t thou) : thou_{thou} {}

  std::int32_t thou_ = 0;
};

constexpr Length abs(Length length) { return length < Length{} ? -length : length; }

consteval Length operator""_in(unsigned long long inches) {
  return Length::from_inches(static_cast<std::int64_t>(inches));
}
consteval Length operator""_in(long double inches) {
  return Length::from_thou((static_cast<std::int64_t>(inches * 2 * Length::per_inch) + 1) / 2);
}

/// As a player would say it: `5½"`. It rounds up to the quarter, so that what is over a limit never reads as at it.
std::string to_words(Length length);

}  // namespace grapeshot
