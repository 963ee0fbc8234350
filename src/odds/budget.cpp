#include "odds/budget.hpp"

#include <optional>
#include <utility>

#include "base/stop.hpp"

namespace grapeshot {
namespace {

struct OverBudget {};

/// The budget of the innermost `within_steps` on this thread. It is not an argument because the games build their
/// `Odds` in functions that previews and bots call too, and every one of those would have to pass it down.
std::optional<std::int64_t>& steps_left() {
  thread_local std::optional<std::int64_t> left;
  return left;
}

class BudgetScope {
 public:
  explicit BudgetScope(std::int64_t steps) : outer_{std::exchange(steps_left(), steps)} {}
  BudgetScope(const BudgetScope&) = delete;
  BudgetScope& operator=(const BudgetScope&) = delete;
  ~BudgetScope() { steps_left() = outer_; }

 private:
  std::optional<std::int64_t> outer_;
};

}  // namespace

bool within_steps(std::int64_t steps, const std::function<void()>& work) {
  const BudgetScope scope{steps};
  return !run_until_stopped<OverBudget>(work).has_value();
}

void spend_steps(std::int64_t steps) {
  std::optional<std::int64_t>& left = steps_left();
  if (!left) return;
  if (steps > *left) stop_work(OverBudget{});
  *left -= steps;
}

}  // namespace grapeshot
