#pragma once

#include <span>

#include "table/terrain.hpp"

namespace grapeshot {

// T4
GRAPESHOT_ENUM(HullKind, ship, boat)

/// Where a vessel lies and how much water it covers. It is square at the stern and pointed at the bow.
struct Hull {
  Point centre;
  int heading = 0;  ///< In degrees clockwise from the table's x axis.
  Length length, beam;
  HullKind kind = HullKind::ship;
};
GRAPESHOT_FIELDS(Hull, centre, heading, length, beam, kind)

/// T9: a place measured from the hull's centre. Games store this, so that rounding in turns cannot move a figure.
struct DeckPlace {
  Length forward, starboard;

  constexpr auto operator<=>(const DeckPlace&) const = default;
};
GRAPESHOT_FIELDS(DeckPlace, forward, starboard)

Point on_table(const Hull& hull, DeckPlace place);
/// The place on or beside the deck that is now over a point of the table.
DeckPlace on_deck(const Hull& hull, Point point);
/// Whether a base there would be wholly on the deck.
bool fits_on_deck(const Hull& hull, DeckPlace place, Length radius);

/// Its corners on the table, from the bow round by starboard.
Points outline(const Hull& hull);

/// T2
Length gap(const Hull& hull, const Base& base);
Length gap(const Hull& a, const Hull& b);

/// T4: as `Terrain::sees`, and past no ship but one that either of them is aboard.
bool sees(const Terrain& terrain, std::span<const Hull> hulls, const Base& a, const Base& b);

}  // namespace grapeshot
