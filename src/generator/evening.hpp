#pragma once

#include <optional>

#include "generator/design.hpp"

namespace grapeshot::generator {

struct Evened {
  std::vector<int> strengths;  ///< By side.
  int doubt = 0;               ///< In thousandths: how far from its share of the wins a side may well be.

  bool will_do() const;
};

/// Plays lots of games, adding figures to the sides that lose and taking them from those that win. Nothing if the
/// design cannot be played.
std::optional<Evened> even_out(const Design& design, std::vector<int> strengths, std::uint64_t seed, int threads);

}  // namespace grapeshot::generator
