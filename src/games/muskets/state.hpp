#pragma once

#include <optional>
#include <vector>

#include "games/muskets/resolve/attack.hpp"
#include "rules/objectives.hpp"
#include "table/vessel.hpp"

namespace grapeshot::muskets {

constexpr Length horse_radius = 0.75_in;

/// T9
struct DeckPosition {
  VesselId boat;
  DeckPlace place;
};
GRAPESHOT_FIELDS(DeckPosition, boat, place)

struct Figure {
  SideId side;
  GroupId squad;
  Weapon weapon = Weapon::musket;
  bool leader = false;
  bool armoured = false;
  bool mounted = false;
  Point at;
  std::optional<DeckPosition> berth;
  Condition condition;
  bool out = false;           ///< M15
  bool removed = false;       ///< T19
  bool fast = false;          ///< M10
  bool has_attacked = false;  ///< M5: since the turn last changed hands.

  Base base() const { return mounted ? Base{at, horse_radius} : Base{at}; }
  bool stands() const { return !condition.dead && !out && !removed; }
  bool is_aboard(VesselId boat) const { return berth && berth->boat == boat; }
};
GRAPESHOT_FIELDS(Figure, side, squad, weapon, leader, armoured, mounted, at, berth, condition, out, removed, fast,
                 has_attacked)

struct Boat {
  Hull hull;
  SideId side;  ///< The last to have anybody aboard.
};
GRAPESHOT_FIELDS(Boat, hull, side)

struct State {
  Progress progress;
  std::vector<Figure> figures;
  std::vector<Boat> boats;
  SideId first;  ///< The side whose turn begins each round.
  std::optional<SideId> turn;
  int actions = 0;                     ///< In this turn.
  bool doubled = false;                ///< M2: in this action, or a reaction to it.
  bool reactions_over = false;         ///< M2, M4
  std::vector<std::string> newcomers;  ///< T19: the names of the last of the figures.
};
GRAPESHOT_FIELDS(State, progress, figures, boats, first, turn, actions, doubled, reactions_over, newcomers)

/// There are always two.
constexpr SideId other_than(SideId side) { return SideId{1 - side.index()}; }

}  // namespace grapeshot::muskets
