#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// The typical game has the commonest result, by that result's median margin. The closest has the least margin and
/// then the most rounds; the most lopsided has the greatest margin and then the fewest rounds.
std::vector<NotableGame> notable_games(const Experiment& experiment, std::size_t batch, const Totals& totals);

}  // namespace grapeshot
