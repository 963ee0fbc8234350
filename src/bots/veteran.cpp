#include "bots/veteran.hpp"

#include <algorithm>
#include <bit>

#include "base/lists.hpp"
#include "bots/appraisal.hpp"
#include "bots/candidates.hpp"
#include "bots/directives.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t most_challengers = 48;
/// No order is judged on fewer samples than this.
constexpr int fewest_samples = 3;
/// After this many samples, an order that shows no sign of beating the first is dropped.
constexpr int ample_samples = 8;
/// Challengers are dropped until the budget allows this many rollouts for each.
constexpr int rollouts_a_challenger = 16;

// What is believed of an option before it is tried, on the scale of `appraise`.
constexpr std::int64_t usual_gain = -sure_win / 40;
constexpr std::int64_t spread_of_gains = sure_win / 25;
/// A challenger must gain at least this much, because the regular bot has plans that reach past any rollout.
constexpr std::int64_t worthwhile_gain = sure_win / 200;
/// The same where the others have secret aims, which makes a rollout a poorer guide.
constexpr std::int64_t worthwhile_blind_gain = sure_win / 20;

/// More samples of a short rollout soon teach nothing more, so a larger budget goes on looking further.
RolloutDepth depth_after(std::int64_t samples) {
  if (samples < 6) return RolloutDepth::reply;
  return samples < 36 ? RolloutDepth::next_round : RolloutDepth::round_after_next;
}

/// An option, and how much better than the first it has done on the same samples.
struct Challenger {
  Option option;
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
  std::int64_t squared_errors() const { return squared_gains - (gains * mean()); }

  /// What it can be expected to gain, given that most options are a little worse than the first, and that the best of
  /// many has been lucky. `usual_variance` is that of the field's samples, which steadies its own while those are few.
  std::int64_t likely_gain(std::int64_t usual_variance) const {
    if (samples < fewest_samples) return 0;
    const std::int64_t doubt = (squared_errors() + (2 * usual_variance)) / (samples + 1) / samples;
    constexpr std::int64_t prior = spread_of_gains * spread_of_gains;
    return ((mean() * prior) + (usual_gain * doubt)) / (prior + doubt);
  }
  bool is_hopeless() const { return samples >= ample_samples && (2 * mean()) + (3 * standard_error()) <= 0; }
};

/// Tries other options against the first, by sequential halving.
class SequentialHalving {
 public:
  SequentialHalving(const Order& first, const Game& view, const Board& board, std::uint64_t seed, const Budget& budget)
      : first_{first}, rollouts_{view, board, first.side, seed, budget} {
    const Rollouts::Effect effect = rollouts_.effect_of(first).value_or(Rollouts::Effect{});
    effects_.push_back(effect.hash);
    // A stunt, or an idle order such as to set men to a task, may pay off long after any rollout.
    if (first.verb == table_verb::stunt || effect.is_idle || !has_room()) return;
    enter({view.regular_order(first.side)});
    for (const planning::Directive& directive : directives_beside(view, first)) {
      if (!has_room()) return;
      enter({view.directed_order(first.side, directive), directive});
    }
    for (Order& rival : rival_orders(view, board, first)) {
      if (!has_room()) return;
      enter({std::move(rival)});
    }
  }

  Decision winner() && {
    if (!field_.empty()) screen();
    race();
    const auto likely_gain = [&](const Challenger& it) { return it.likely_gain(usual_variance_); };
    const auto best = std::ranges::max_element(field_, {}, likely_gain);
    const std::int64_t worthwhile = rollouts_.has_secret_scores() ? worthwhile_blind_gain : worthwhile_gain;
    if (best == field_.end() || likely_gain(*best) <= worthwhile) return {std::move(first_)};
    return {std::move(best->option), likely_gain(*best)};
  }

 private:
  /// Most of the budget is kept for the race, once there is anything to race.
  bool has_room() const {
    return field_.size() < most_challengers && rollouts_.spent() < Budget::whole / (field_.empty() ? 1 : 4);
  }

  /// Admits an option that is legal and differs in effect. An idle one is not, since the bot remembers nothing, and
  /// might give and undo it for ever.
  void enter(Option option) {
    const auto effect = rollouts_.effect_of(option.order);
    if (!effect || effect->is_idle || effect->hash == effects_.front()) return;
    // A plan for the whole side may begin as one for a single force does.
    const std::uint64_t hash = option.directive && !option.directive->force ? ~effect->hash : effect->hash;
    if (among(effects_, hash)) return;
    effects_.push_back(hash);
    field_.push_back({std::move(option)});
  }

  /// Where rounds are long, only a few options can be played out in full. A short rollout of each picks those few.
  void screen() {
    const int before = rollouts_.spent();
    for (int pilot = 0; pilot < 2; ++pilot) rollouts_.value_of(first_, sample_++, RolloutDepth::reply);
    const int cost_of_two = std::max(1, rollouts_.spent() - before);
    const auto room = static_cast<std::size_t>(std::max(2, 2 * Budget::whole / (cost_of_two * rollouts_a_challenger)));
    if (field_.size() <= room) return;
    for (int glances = 0; glances < ample_samples && rollouts_.spent() < Budget::whole / 3; ++glances)
      try_sample(RolloutDepth::glance);
    keep_best(room);
    for (Challenger& challenger : field_) challenger = {std::move(challenger.option)};
  }

  void race() {
    const std::size_t starters = field_.size();
    const int start = rollouts_.spent();
    while (!field_.empty() && try_sample(depth_after(field_.front().samples))) {
      if (field_.front().samples < fewest_samples) continue;
      if (field_.front().samples == fewest_samples) {
        for (const Challenger& it : field_)
          usual_variance_ += it.squared_errors() / ((fewest_samples - 1) * std::ssize(field_));
      }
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
    const auto par = rollouts_.value_of(first_, sample, depth);
    if (!par) return false;
    std::vector<std::int64_t> gains;
    for (const Challenger& challenger : field_) {
      const auto value = rollouts_.value_of(challenger.option, sample, depth);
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

  Option first_;
  Rollouts rollouts_;
  std::vector<std::uint64_t> effects_;
  std::vector<Challenger> field_;
  int sample_ = 0;
  std::int64_t usual_variance_ = 0;
};

}  // namespace

Decision search_from(const Order& first, const Game& view, const Board& board, std::uint64_t seed,
                     const Budget& budget) {
  return SequentialHalving{first, view, board, seed, budget}.winner();
}

}  // namespace grapeshot
