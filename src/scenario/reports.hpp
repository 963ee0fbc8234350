#pragma once

#include <functional>
#include <vector>

#include "scenario/steps.hpp"

namespace grapeshot {

/// Something that the players at a real table may do or report, beside a game's own orders.
struct ReportForm {
  Offer offer;
  std::function<ScenarioStep(Form&)> read;  ///< Empty for the button that asks what the events wait for.
};

/// T20: a stunt by one of `free`, figures that leave by an exit, and where figures are that an event may wait for.
std::vector<ReportForm> report_forms(const Position& now, SideId side, const FigureIds& free);

}  // namespace grapeshot
