#pragma once

#include <algorithm>
#include <chrono>

namespace grapeshot {

using Moment = std::chrono::steady_clock::time_point;

struct Rate {
  int each_second = 0;
  int at_once = 0;
};

/// Lets things happen at a steady rate, and now and then in a burst.
class Allowance {
 public:
  explicit Allowance(Rate rate)
      : interval_{Moment::duration{std::chrono::seconds{1}} / rate.each_second}, credit_{interval_ * rate.at_once} {}

  bool spend(Moment now) {
    const Moment due = std::max(paid_off_, now) + interval_;
    if (due - now > credit_) return false;
    paid_off_ = due;
    return true;
  }

 private:
  Moment::duration interval_;
  Moment::duration credit_;
  Moment paid_off_;
};

}  // namespace grapeshot
