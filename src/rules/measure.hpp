#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "table/base.hpp"

namespace grapeshot {

/// The one way that a rule learns where figures are, or moves them, so that it is written once (T20). In a full game
/// the figures' positions answer. At a real table those mean nothing, and each function says what the players do
/// instead. Where a rule cannot go on without their answer, it hands a step to `find_out` (driver/play.hpp).
class Measurer {
 public:
  enum class By : std::uint8_t { positions, players };

  constexpr Measurer() = default;
  constexpr explicit Measurer(By by) : by_positions_{by == By::positions} {}

  /// Whether something is allowed. The players are offered whatever might be, and judge it with their own tape.
  template <class Test>
  bool allows(const Test& test) const {
    return !by_positions_ || test();
  }
  bool may_be_within(const Base& a, const Base& b, Length limit) const { return !by_positions_ || within(a, b, limit); }

  /// What is found on the table. The players' table shows nothing (false, or an empty list) until they report it.
  template <class Search>
  auto finds(const Search& search) const {
    return by_positions_ ? search() : decltype(search()){};
  }
  bool finds_contact(const Base& a, const Base& b) const { return by_positions_ && in_contact(a, b); }

  /// A fact that is measured, or else is as the players last `told` it.
  template <class Search, class Fact>
  auto fact(const Search& search, Fact&& told) const -> decltype(search()) {
    if (by_positions_) return search();
    return std::forward<Fact>(told);
  }

  /// Moves figures, or deals with what they have come to. The players do that themselves, after any `instruction`.
  template <class Action, class Instruction = void (*)()>
  void move(const Action& action, const Instruction& instruction = [] {}) const {
    by_positions_ ? void(action()) : void(instruction());
  }

  /// `at 4"`, or `within 4"`, since the players give only the band. Point-blank range is always exact.
  std::string range(Length length, std::string_view at = "at") const {
    return std::string{by_positions_ || length <= 0_in ? at : "within"} + " " + to_words(length);
  }

 private:
  bool by_positions_ = true;
};

}  // namespace grapeshot
