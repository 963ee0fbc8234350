#include "odds/budget.hpp"

#include <exception>
#include <optional>
#include <utility>

namespace grapeshot {
namespace {

/// Unwinds the work from inside a game's rules.
struct OverBudget : std::exception {};

// The games' odds are shared with previews and bots, which have no budget to pass down.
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
  try {
    work();
  } catch (const OverBudget&) {
    return false;
  }
  return true;
}

void spend_steps(std::int64_t steps) {
  std::optional<std::int64_t>& left = steps_left();
  if (!left) return;
  if (steps > *left) throw OverBudget{};
  *left -= steps;
}

}  // namespace grapeshot
