#pragma once

#include "games/riverbluff/steps/steps.hpp"

// Reading the parts of an order, each with its refusal.
namespace grapeshot::riverbluff {

constexpr std::string_view swim_choice = "swim";

std::string choice_for(Helm helm);

Result<VesselId> own_vessel(const Situation& now, const Order& order);

using FigureCheck = Result<> (*)(const Situation&, FigureId);
/// Those of the order's figures that pass, and are aboard its vessel if it names one. If none, why the first is not.
Result<FigureIds> able_figures(const Situation& now, const Order& order, FigureCheck check);

}  // namespace grapeshot::riverbluff
