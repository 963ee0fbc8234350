#pragma once

#include <optional>
#include <vector>

#include "games/muskets/resolve/attack.hpp"
#include "scenario/objectives.hpp"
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
  std::optional<Away> away;
  std::optional<SideId> hit_by;  ///< The last to hit it. It is its own side after a hit by an event.

  Base base() const { return mounted ? Base{at, horse_radius} : Base{at}; }
  bool stands() const { return !condition.dead && !out && !removed && !away; }
  bool is_lost() const { return !stands() && !away; }
  bool is_aboard(VesselId boat) const { return berth && berth->boat == boat; }
};
GRAPESHOT_FIELDS(Figure, side, squad, weapon, leader, armoured, mounted, at, berth, condition, out, removed, fast,
                 has_attacked, away, hit_by)

struct Boat {
  Hull hull;
  SideId side;  ///< The last to have anybody aboard.
  std::optional<Away> away;
};
GRAPESHOT_FIELDS(Boat, hull, side, away)

struct State {
  Progress progress;
  std::vector<Figure> figures;
  std::vector<Boat> boats;
  SideId first;                        ///< The team whose turn begins each round.
  std::optional<SideId> turn;          ///< Of a team, the side that acted last.
  int actions = 0;                     ///< In this turn.
  bool doubled = false;                ///< M2: in this action, or a reaction to it.
  bool reactions_over = false;         ///< M2, M4
  std::vector<std::string> newcomers;  ///< T19: the names of the last of the figures.
  SideIds passed;                      ///< T23: those of the team that will do no more in this turn.
};
GRAPESHOT_FIELDS(State, progress, figures, boats, first, turn, actions, doubled, reactions_over, newcomers, passed)

}  // namespace grapeshot::muskets
