#pragma once

#include "games/riverbluff/steps/steps.hpp"

// The parts of the `Orders` step, file by file.
namespace grapeshot::riverbluff {

/// A move's `choice`, for figures who are to enter deep water.
constexpr std::string_view swim_choice = "swim";

using Plan = Orders::Plan;

/// The members of `Orders` that differ from phase to phase.
struct PhaseOrders {
  const char* end_label;
  bool (*applies)(const Situation& now);
  Prompt (*prompt)(const Situation& now);
  Result<Plan> (*plan)(const Situation& now, const Order& order);
  Sheet<Play> (*sheet)(const Situation& now);
};

// grappling.cpp. R7, R8
extern const PhaseOrders ungrappling_phase, grappling_phase;
VesselIds able_to_ungrapple(const Situation& now);
VesselIds able_to_grapple(const Situation& now);
Preview preview_of(const Situation& now, const Ungrapple& ungrapple);
Preview preview_of(const Situation& now, const Grapple& grapple);
void carry_out(Play& play, const Ungrapple& ungrapple);
void carry_out(Play& play, const Grapple& grapple);

// sailing.cpp. R4-R6
extern const PhaseOrders sailing_phase;
VesselIds able_to_sail(const Situation& now);
inline std::string choice_for(Helm helm) { return helm == Helm::ahead ? "" : std::string{name_of(helm)}; }
Reach sailing_reach(const Situation& now, VesselId id);
Preview preview_of(const Situation& now, const Course& course);
void carry_out(Play& play, const Course& course);

// moving.cpp. R10-R12
extern const PhaseOrders moving_phase;
/// Other vessels that figures on this deck could cross to.
VesselIds boarding_targets(const Situation& now, VesselId id);
std::vector<Reach> marching_reach(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const March& march);
void carry_out(Play& play, const March& march);
/// melee.cpp: adds the odds of the first bout that the march would bring about, and how many there would be.
void forecast_melee(const Situation& now, const March& march, Preview& preview);

// firing.cpp, guns.cpp, small_arms.cpp and volleys.cpp. R13-R20
extern const PhaseOrders firing_phase;
std::vector<Reach> gun_arcs(const Situation& now, VesselId id);
std::vector<Reach> small_arms_ranges(const Situation& now, const Order& order);
Preview preview_of(const Situation& now, const Volley& volley);
void carry_out(Play& play, const Volley& volley);

// orders.cpp. Each reads a part of an order, or refuses it.
Result<VesselId> own_vessel(const Situation& now, const Order& order);
Result<VesselId> target_vessel(const Situation& now, const Order& order);
Result<FigureId> enemy_target(const Situation& now, const Order& order);
enum class Doing : std::uint8_t { move, fire };
/// Those of the order's figures that can, and are aboard its vessel if it names one. If none, why the first cannot.
Result<FigureIds> able_figures(const Situation& now, const Order& order, Doing doing);

}  // namespace grapeshot::riverbluff
