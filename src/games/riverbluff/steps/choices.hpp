#pragma once

#include "games/riverbluff/steps/steps.hpp"

// What the acting side could do now. Offers, the bot and the skipping of idle phases all rest on these.
namespace grapeshot::riverbluff {

VesselIds able_to_ungrapple(const Situation& now);
VesselIds able_to_sail(const Situation& now);
VesselIds able_to_grapple(const Situation& now);

/// Other vessels that figures on this deck could cross to.
VesselIds boarding_targets(const Situation& now, VesselId id);

VesselIds hulls_under_guns(const Situation& now, VesselId id);
FigureIds figures_under_guns(const Situation& now, VesselId id);

FigureIds on_deck_of(const Situation& now, const FigureIds& figures, VesselId id);

}  // namespace grapeshot::riverbluff
