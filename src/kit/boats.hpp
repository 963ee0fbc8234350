#pragma once

#include <functional>

#include "protocol/vessel_look.hpp"
#include "table/afloat.hpp"
#include "table/moves.hpp"

// T9: boats that turn as they like, and carry each figure in a seat of its own.
namespace grapeshot {

/// An open boat that is long enough to seat so many, two abreast.
Hull rowing_boat(int seats, const Pose& pose);

/// From the bow back.
std::vector<DeckPlace> seats_in(const Hull& hull);
/// The same, for a boat that carries no more than so many.
std::vector<DeckPlace> seats_in(const Hull& hull, int most);

/// Of one or more seats.
DeckPlace seat_nearest(const Hull& hull, const std::vector<DeckPlace>& seats, Point to);

/// Whether none of these bases would be under a seat.
bool has_room(const Hull& hull, const std::vector<DeckPlace>& seats, std::span<const Base> outsiders);

/// Adds a little hull round a figure in the water, so that a boat steers clear, unless the boat touches it already.
void add_bather(std::vector<Hull>& obstacles, const Hull& boat, const Base& bather);

/// A boat's move, measured and not yet made.
struct Rowing {
  std::vector<Pose> course;
  Length length;
};

/// As far toward the place as the allowance goes, by water, stopping short until the hull `may_lie` where it ends.
Rowing rowing_toward(const Waters& waters, const Hull& boat, std::span<const Hull> obstacles, Point to,
                     Length allowance, const std::function<bool(const Hull&)>& may_lie);

/// For drawing: polygons whose union is where the boat's middle can get to.
std::vector<Points> reach_by_water(const Waters& waters, const Hull& boat, Length allowance);

/// A figure's way from its seat to `ashore`, which takes `step` of its move, and on toward the place with the rest.
Route land_and_walk(Crowd& crowd, Mover mover, Point seat, Point ashore, Length step, Point to);

}  // namespace grapeshot
