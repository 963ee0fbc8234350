#pragma once

#include <cstdint>
#include <pcg_random.hpp>

#include "chance/dice.hpp"

namespace grapeshot {

/// The same seed and stream give the same dice on every platform.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::uint64_t seed, std::uint64_t stream = 0);

  Faces roll(const Throw& dice) override;
  std::size_t draw(const Draw& from) override;

  /// Evenly from 0 to `limit` - 1.
  std::size_t below(std::size_t limit) { return generator_(static_cast<std::uint32_t>(limit)); }

 private:
  pcg32 generator_;
};

}  // namespace grapeshot
