#pragma once

#include <optional>

#include "generator/design.hpp"

namespace grapeshot::generator {

struct Evened {
  std::vector<int> strengths;  ///< By side.
  int doubt = 0;               ///< In thousandths: how far from its share of the wins a side may well be.

  std::int64_t effort = 0;  ///< What finding it took. It stands in for time, which would not repeat.

  bool will_do() const;
};

/// Plays lots of games, adding figures to the sides that lose and taking them from those that win, until it is sure or
/// has spent `most_effort`. Nothing if the design cannot be played.
std::optional<Evened> even_out(const Design& design, std::vector<int> strengths, std::uint64_t seed,
                               std::int64_t most_effort, int threads);

}  // namespace grapeshot::generator
