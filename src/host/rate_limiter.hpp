#pragma once

#include <algorithm>
#include <chrono>

#include "match/bot_turn.hpp"

namespace grapeshot {

struct Rate {
  int each_second = 0;
  int at_once = 0;
};

/// Lets things happen at a steady rate, and now and then in a burst.
class RateLimiter {
 public:
  explicit RateLimiter(Rate rate)
      : interval_{TimePoint::duration{std::chrono::seconds{1}} / rate.each_second}, credit_{interval_ * rate.at_once} {}

  bool spend(TimePoint now) {
    const TimePoint due = std::max(paid_off_, now) + interval_;
    if (due - now > credit_) return false;
    paid_off_ = due;
    return true;
  }

 private:
  TimePoint::duration interval_;
  TimePoint::duration credit_;
  TimePoint paid_off_;
};

}  // namespace grapeshot
