#pragma once

#include "games/riverbluff/situation.hpp"

// R7, R8: drawing vessels together, and parting them.
namespace grapeshot::riverbluff {

struct Shift {
  VesselId vessel;
  Hull to;
};

/// Why a sound vessel can neither throw nor cut lines now, if it cannot.
Result<> check_can_work_lines(const Situation& now, VesselId id);
Result<> check_can_grapple(const Situation& now, VesselId id, VesselId target);
VesselIds grapple_targets(const Situation& now, VesselId id);

/// R7, R26: the one that is not grappled already; or else the lighter; or at equal size the grappler.
VesselId drawn_alongside(const Situation& now, VesselId id, VesselId target);

struct Grapple {
  VesselId vessel, target;
  bool friendly = false;
  std::optional<Shift> alongside;  ///< Nothing if there is no room.
};
Grapple grapple_of(const Situation& now, VesselId id, VesselId target);

struct Ungrapple {
  VesselId vessel;
  bool friendly = false;
  std::vector<Shift> parting;
};
Ungrapple ungrapple_of(const Situation& now, VesselId id);

}  // namespace grapeshot::riverbluff
