#pragma once

#include <boost/container/small_vector.hpp>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "chance/dice.hpp"

namespace grapeshot {

/// An outcome as plain numbers.
using Tally = boost::container::small_vector<int, 6>;

struct TallyChance {
  Tally tally;
  std::string fraction;  ///< The exact chance, in lowest terms.
  double share = 0;
};

/// An exact distribution: a whole-number weight for each outcome. `Odds` puts types on it.
class Weights {
 public:
  /// Runs `resolve` over every way that its dice can fall.
  static Weights enumerate(const std::function<Tally(Dice&)>& resolve);
  static Weights certain(const Tally& outcome);

  /// What comes of this and an independent `other` together.
  Weights join(const Weights& other, const std::function<Tally(const Tally&, const Tally&)>& combine) const;
  Weights map(const std::function<Tally(const Tally&)>& change) const;

  /// In order of tally.
  std::vector<TallyChance> chances() const;
  double share_where(const std::function<bool(const Tally&)>& test) const;
  /// The mean of `value`, rounded toward zero. In whole numbers, so that bots which use it play alike everywhere.
  std::int64_t mean(const std::function<std::int64_t(const Tally&)>& value) const;

 private:
  struct Table;
  explicit Weights(Table table);

  std::shared_ptr<const Table> table_;
};

}  // namespace grapeshot
