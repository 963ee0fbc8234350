#pragma once

#include <functional>
#include <string_view>
#include <type_traits>

#include "odds/weights.hpp"

// Exact odds come from running the rules themselves. `Odds::of` calls a function again and again, with `Dice` that step
// through every way that its throws can fall, and adds up a whole-number weight for each outcome (weights.hpp). Faces
// that a throw declares alike are tried only once. Independent odds can then be joined and mapped without enumerating
// them together. A caller may limit the work (budget.hpp), and fall back on an estimate from seeded trials
// (trials.hpp).
namespace grapeshot {

/// The exact odds of a T: a number, a flag, an enum, or a struct of those with a field list.
template <class T>
class Odds {
 public:
  /// Runs `resolve(dice)` over every way that the dice can fall.
  template <class Resolve>
  static Odds of(const Resolve& resolve) {
    return Odds{Weights::enumerate([&](Dice& dice) { return pack(resolve(dice)); })};
  }

  static Odds certain(const T& outcome) { return Odds{Weights::certain(pack(outcome))}; }

  template <class Change>
  auto map(const Change& change) const {
    using Changed = Odds<std::decay_t<std::invoke_result_t<Change, const T&>>>;
    return Changed{weights_.map([&](const Tally& tally) { return Changed::pack(std::invoke(change, unpack(tally))); })};
  }

  /// What comes of this and an independent `other` together.
  template <class Other, class Combine>
  auto join(const Odds<Other>& other, const Combine& combine) const {
    using Joined = Odds<std::invoke_result_t<Combine, const T&, const Other&>>;
    return Joined{weights_.join(other.weights_, [&](const Tally& a, const Tally& b) {
      return Joined::pack(combine(unpack(a), Odds<Other>::unpack(b)));
    })};
  }

  /// What comes of `count` of these, at least one, each independent of the rest.
  template <class Combine = std::plus<T>>
  Odds times(int count, const Combine& combine = {}) const {
    Odds all = *this;
    for (int i = 1; i < count; ++i) all = all.join(*this, combine);
    return all;
  }

  /// The mean of `value(outcome)`, in thousandths.
  template <class Worth>
  int mean_thousandths(const Worth& value) const {
    return static_cast<int>(
        weights_.mean([&](const Tally& tally) { return 1000 * std::invoke(value, unpack(tally)); }));
  }

  template <class Test>
  double share_where(const Test& test) const {
    return weights_.share_where(
        [&](const Tally& tally) { return static_cast<bool>(std::invoke(test, unpack(tally))); });
  }

  const Weights& weights() const { return weights_; }

 private:
  template <class>
  friend class Odds;

  explicit Odds(Weights weights) : weights_{std::move(weights)} {}

  static Tally pack(const T& outcome) {
    Tally tally;
    if constexpr (HasFields<T>) {
      for_each_field(outcome, [&](std::string_view /*name*/, auto field) { tally.push_back(static_cast<int>(field)); });
    } else {
      tally.push_back(static_cast<int>(outcome));
    }
    return tally;
  }

  static T unpack(const Tally& tally) {
    T outcome{};
    auto next = tally.begin();
    if constexpr (HasFields<T>) {
      for_each_field(outcome, [&]<class F>(std::string_view /*name*/, F& field) { field = static_cast<F>(*next++); });
    } else {
      outcome = static_cast<T>(*next);
    }
    return outcome;
  }

  Weights weights_;
};

}  // namespace grapeshot
