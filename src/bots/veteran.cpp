#include "bots/veteran.hpp"

#include <algorithm>
#include <bit>

#include "base/lists.hpp"
#include "bots/appraisal.hpp"
#include "bots/candidates.hpp"
#include "bots/rollout.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_challengers = 24;
/// No order is judged on fewer samples than this.
constexpr int fewest_samples = 3;
/// After this many samples, an order that shows no sign of beating the regular's is dropped.
constexpr int ample_samples = 8;
/// Challengers are dropped until the budget allows this many rollouts for each.
constexpr int rollouts_a_challenger = 16;

/// An order, and how much better than the regular's it has done on the same samples.
struct Challenger {
  Order order;
  std::int64_t samples = 0;
  std::int64_t gains = 0;
  std::int64_t squared_gains = 0;

  void note(std::int64_t gain) {
    ++samples;
    gains += gain;
    squared_gains += gain * gain;
  }

  std::int64_t mean() const { return gains / samples; }
  std::int64_t standard_error() const {
    return square_root(((squared_gains / samples) - (mean() * mean())) / (samples - 1));
  }
  std::int64_t sure_gain() const { return samples < fewest_samples ? 0 : mean() - standard_error(); }
  bool is_hopeless() const { return samples >= ample_samples && (2 * mean()) + (3 * standard_error()) <= 0; }
};

/// Tries other orders against the regular's, by sequential halving.
class SequentialHalving {
 public:
  SequentialHalving(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget)
      : regular_{view.regular_order(side)}, rollouts_{view, board, side, seed, budget} {
    enter(rival_orders(view, board, regular_));
  }

  Order winner() && {
    if (!field_.empty()) screen();
    race();
    const auto best = std::ranges::max_element(field_, {}, &Challenger::sure_gain);
    // A challenger must gain at least this much, because the regular bot has plans that reach past any rollout.
    constexpr std::int64_t worthwhile = sure_win / 250;
    return best != field_.end() && best->sure_gain() > worthwhile ? std::move(best->order) : std::move(regular_);
  }

 private:
  /// Admits the rivals that are legal and differ in effect.
  void enter(std::vector<Order> rivals) {
    std::vector effects{rollouts_.effect_of(regular_)};
    for (Order& rival : rivals) {
      if (field_.size() == most_challengers || rollouts_.spent() >= Budget::whole / 4) break;
      const auto effect = rollouts_.effect_of(rival);
      if (!effect || among(effects, effect)) continue;
      effects.push_back(effect);
      field_.push_back({std::move(rival)});
    }
  }

  /// Where rounds are long, only a few orders can be played out in full. A short rollout of each picks those few.
  void screen() {
    const int before = rollouts_.spent();
    for (int pilot = 0; pilot < 2; ++pilot) rollouts_.value_of(regular_, sample_++, RolloutDepth::round);
    const int cost_of_two = std::max(1, rollouts_.spent() - before);
    const auto room = static_cast<std::size_t>(std::max(2, 2 * Budget::whole / (cost_of_two * rollouts_a_challenger)));
    if (field_.size() <= room) return;
    for (int glances = 0; glances < ample_samples && rollouts_.spent() < Budget::whole / 3; ++glances)
      try_sample(RolloutDepth::glance);
    keep_best(room);
    for (Challenger& challenger : field_) challenger = {std::move(challenger.order)};
  }

  void race() {
    const std::size_t starters = field_.size();
    const int start = rollouts_.spent();
    while (!field_.empty() && try_sample(RolloutDepth::round)) {
      if (field_.front().samples < fewest_samples) continue;
      const auto stages = static_cast<int>(std::bit_width(starters));
      const int halvings = std::min(stages, stages * (rollouts_.spent() - start) / (Budget::whole - start));
      keep_best(((starters - 1) >> static_cast<unsigned>(halvings)) + 1);
      std::erase_if(field_, std::mem_fn(&Challenger::is_hopeless));
      // Stop early if the last challenger is better beyond doubt.
      if (field_.size() == 1 && field_.front().samples >= std::int64_t{4} * ample_samples &&
          field_.front().mean() > 5 * field_.front().standard_error())
        break;
    }
  }

  /// Plays one more sample. If the budget runs out it records nothing, and returns false.
  bool try_sample(RolloutDepth depth) {
    const int sample = sample_++;
    const auto par = rollouts_.value_of(regular_, sample, depth);
    if (!par) return false;
    std::vector<std::int64_t> gains;
    for (const Challenger& challenger : field_) {
      const auto value = rollouts_.value_of(challenger.order, sample, depth);
      if (!value) return false;
      gains.push_back(*value - *par);
    }
    for (std::size_t i = 0; i < field_.size(); ++i) field_[i].note(gains[i]);
    return true;
  }

  void keep_best(std::size_t most) {
    std::ranges::stable_sort(field_, std::greater{}, &Challenger::gains);
    field_.resize(std::min(field_.size(), most));
  }

  Order regular_;
  Rollouts rollouts_;
  std::vector<Challenger> field_;
  int sample_ = 0;
};

}  // namespace

Order veteran_order(const Game& view, const Board& board, SideId side, std::uint64_t seed, const Budget& budget) {
  return SequentialHalving{view, board, side, seed, budget}.winner();
}

}  // namespace grapeshot
