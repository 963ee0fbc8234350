#pragma once

#include "table/crowd.hpp"
#include "table/vessel.hpp"

// Where hulls can lie and go, and where figures stand on and beside them. `others` never includes the hull itself.
namespace grapeshot {

/// A layout's water, prepared once for hulls. Ships keep to deep water; boats may also use the shallows.
class Waters {
 public:
  explicit Waters(const Layout& layout);

  /// The table as such a hull finds it: open where it floats, and rock everywhere else.
  const Terrain& for_a(HullKind kind) const { return kind == HullKind::ship ? deep_ : any_; }

 private:
  Terrain deep_, any_;
};

/// Whether it is wholly on the table, in water that it can use, and clear of the others.
bool floats(const Waters& waters, const Hull& hull, std::span<const Hull> others = {});

/// T2: where a boat is in contact with land, if it is.
std::optional<Point> beached_at(const Waters& waters, const Hull& boat);

/// A straight move.
struct Run {
  Hull end;
  Length length;
  std::optional<Point> collision;  ///< Where it touches whatever stopped it short.
};

/// Moves a hull that floats by `step`, without turning it, or until it is in contact with something.
Run slide(const Waters& waters, const Hull& hull, std::span<const Hull> others, Point step);
/// Slides a hull along its heading, or astern if `length` is negative.
Run run_ahead(const Waters& waters, const Hull& hull, std::span<const Hull> others, Length length);

/// A move with turns in it.
struct Passage {
  std::vector<Hull> course;  ///< At its start, before and after each turn, and at its end.
  Length length;
  std::optional<Point> collision;

  const Hull& end() const { return course.back(); }
};

/// Takes a boat, which turns as it likes, up to `allowance` toward `to`, round land and the others. If `to` is ashore
/// or on a deck, the way ends in contact with the beach or that hull.
Passage row_toward(const Waters& waters, const Hull& boat, std::span<const Hull> others, Point to, Length allowance);

/// The corners of a way by water, after `from`, that keeps `clearance` from land. It ends as near to `to` as it can.
Points way_by_water(const Waters& waters, HullKind kind, Point from, Point to, Length clearance);

/// Places for as many bases as the deck holds in files, from the stern forward. Neighbours are in contact, and an
/// outer base may overhang the rail by a hundredth of an inch.
std::vector<DeckPlace> deck_places(const Hull& hull, Length radius);

/// The free place nearest to `piece.base` where it could stand within `reach` of the hull, and under none of `hulls`.
/// It is on dry land or in the shallows.
std::optional<Point> landing_place(const Crowd& crowd, const Piece& piece, const Hull& hull,
                                   std::span<const Hull> hulls, Length reach);

}  // namespace grapeshot
