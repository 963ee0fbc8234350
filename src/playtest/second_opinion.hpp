#pragma once

#include "playtest/report.hpp"

namespace grapeshot {

/// A few of the same games with a quick `veteran` in every seat, to check a verdict that a script gave.
Experiment with_veterans(const Experiment& experiment);

/// Whether those games tell another story than the report's, by more than luck explains.
SecondOpinion second_opinion_on(const PlaytestReport& report, const Experiment& veterans, const Totals& totals);

}  // namespace grapeshot
