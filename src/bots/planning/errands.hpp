#pragma once

#include <optional>
#include <vector>

#include "bots/planning/abilities.hpp"
#include "protocol/order.hpp"
#include "scenario/position.hpp"
#include "table/walks.hpp"

// The `regular` bot's planning, for all games. It reads a seat's view: the objectives, stunts and known events become
// tasks, each with a worth (tasks.hpp); the forces become bands (bands.hpp); and each band is sent where it adds most,
// given the way there (ways.hpp), the rounds that are left and the enemy who could oppose it. Nothing is remembered
// between orders. A game's own tactics turn the errands into orders, and do the fighting.

namespace grapeshot::planning {

enum class Duty : std::uint8_t {
  hold,    ///< Have the most figures in an area.
  guard,   ///< Stand by a thing that only the enemy wants.
  visit,   ///< Get one figure into an area, for a stunt or an event.
  fetch,   ///< Pick a thing up.
  carry,   ///< Bring one home.
  escort,  ///< Stay by a friend who carries one.
  chase,   ///< Stop an enemy who does.
  leave,   ///< Get every figure to an exit.
  take_vessel,
  hunt,
};

/// The next part of a journey. A vessel `wait`s for those who are coming aboard.
enum class Leg : std::uint8_t { walk, embark, wait, sail, land };

/// What some figures of one force are to do. They are all on one deck, or all on one stretch of land.
struct Errand {
  FigureIds figures;
  GroupId force;
  std::optional<VesselId> deck;

  Duty duty = Duty::hunt;
  int worth = 0;  ///< What sending them adds, in hundredths of a point.
  Point goal;
  const Area* area = nullptr;            ///< For `hold` and `visit`.
  const Objective* objective = nullptr;  ///< The side's own that it serves, if any.
  FigureIds runners;                     ///< If these are enough: the bearers, or whoever is nearest.
  std::optional<FigureId> figure;        ///< The one to escort or chase, or the nearest of those to hunt.
  std::optional<VesselId> prize;         ///< The vessel to take, or that he is on.
  int quarry = 0;                        ///< How many figures it hunts.
  int lead = 0;                          ///< In the area: its team's figures less the enemy's.

  Leg leg = Leg::walk;
  Point to;                       ///< Where this leg ends. For those who are to land, it is the landing place.
  std::optional<VesselId> ferry;  ///< The vessel to embark in.
  WalksPtr walks;                 ///< The way to `to`, unless a straight line will do.
  int tenths = 0;                 ///< Of a round, to the end of the whole errand.
  bool arrived = false;           ///< They are to stay where they are.
  bool is_late = false;           ///< There is no time to be careful.
};

/// Whether the scenario gives any side more to do than fight. It is quick.
bool has_errands(const Setup& setup);

/// For the side's figures that have anything to do, the best first. A team's sides share the work out.
std::vector<Errand> errands_of(const Position& now, SideId side, const Abilities& abilities);

/// Null if the figure has none.
const Errand* errand_for(const std::vector<Errand>& errands, FigureId id);

/// Moves of single figures, among `movers`, that finish the errand or can wait for nobody: bearers, runners who are
/// near their goal, and those near an exit. The game takes the first that gets its figure anywhere.
std::vector<Order> dashes_for(const Position& now, const Errand& errand, const FigureIds& movers);

}  // namespace grapeshot::planning
