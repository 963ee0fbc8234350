#pragma once

#include <compare>
#include <string>

namespace grapeshot {

/// A numbered rule, such as A10.
class Clause {
 public:
  // Implicit, so that an event can say `Clause clause = "A10"`.
  consteval Clause(const char* id) : book_{id[0]} {  // NOLINT(google-explicit-constructor)
    for (const char* digit = id + 1; *digit != '\0'; ++digit) number_ = number_ * 10 + (*digit - '0');
  }

  std::string id() const { return book_ + std::to_string(number_); }
  constexpr auto operator<=>(const Clause&) const = default;

 private:
  char book_;
  int number_ = 0;
};

}  // namespace grapeshot
