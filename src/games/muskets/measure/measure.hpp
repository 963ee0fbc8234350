#pragma once

#include "games/muskets/situation.hpp"
#include "kit/boats.hpp"
#include "protocol/clause.hpp"
#include "rules/form.hpp"

// Facts from positions. Each heading names the file that has their bodies.
namespace grapeshot::muskets {

// who_can_act.cpp

/// Why a figure cannot do something: the words that follow its name, and the clause.
struct Excuse {
  const char* words;
  const char* clause;
};
using WhyNot = std::optional<Excuse> (*)(const Situation& now, FigureId id);

/// M12, and M19 for one who is aboard. A suppressed figure can move, but only to retreat.
std::optional<Excuse> why_not_move(const Situation& now, FigureId id);
std::optional<Excuse> why_not_retreat(const Situation& now, FigureId id);
std::optional<Excuse> why_not_board(const Situation& now, FigureId id);
/// M5, M14: or support, or react.
std::optional<Excuse> why_not_attack(const Situation& now, FigureId id);
std::optional<Excuse> why_not_rally(const Situation& now, FigureId id);

/// Those of the active side that have no excuse.
FigureIds able(const Situation& now, WhyNot why_not);
FigureIds unwounded(const Situation& now);
/// Those of an order's figures that have no excuse, or why there are none.
Result<FigureIds> able_among(const Situation& now, const FigureIds& figures, WhyNot why_not);

// moves.cpp

/// One figure's move, measured and not yet made.
struct Trip {
  FigureId figure;
  Points path;  ///< One point if it stays where it is.
  Length length;
  Length cost;
  std::optional<DeckPosition> berth;  ///< Where it ends, if that is in a boat.
};
GRAPESHOT_FIELDS(Trip, figure, path, length, cost, berth)

/// M3
Mover mover_of(const Situation& now, FigureId id);
/// M10
inline bool is_fast(const Tables& tables, Length moved) { return moved > tables.near(); }
inline Clause clause_of_move(bool fast) { return fast ? Clause{"M10"} : Clause{"M3"}; }

/// T5: as far toward the place as one move goes. From a boat, it lands.
Trip trip_to(const Situation& now, FigureId id, Point to, std::span<const Point> via = {});

/// M14
bool is_retreat(const Situation& now, const Trip& trip);
/// As straight away from the nearest enemy as the ground allows, if there is any way to retreat.
std::optional<Trip> straight_retreat(const Situation& now, FigureId id);
void make(const Tables& tables, State& state, const Trip& trip);

// afloat.cpp. M3, M19

/// A boat's move, measured and not yet made.
struct Voyage {
  VesselId boat;
  std::vector<Pose> course;
  Length length;
};
GRAPESHOT_FIELDS(Voyage, boat, course, length)

/// Those that nobody has, from the bow back.
std::vector<DeckPlace> free_seats(const Tables& tables, const State& state, VesselId boat);
/// The same, or why this side can have none.
Result<std::vector<DeckPlace>> seats_for(const Situation& now, SideId side, VesselId boat);
/// Everybody, and a friend of this side in each empty place in a boat, so that no wader ends a move there.
Crowd crowd_for(const Situation& now, SideId side);
/// Whether the active side has somebody aboard who is neither wounded nor suppressed.
bool can_row(const Situation& now, VesselId boat);
/// As far toward the place as one move goes, by water.
Voyage voyage_to(const Situation& now, VesselId boat, Point to);
void make(const Tables& tables, State& state, const Voyage& voyage);
bool can_land(const Situation& now, FigureId id);
/// For a figure that can land: ashore, and on toward the place with what is left of its move.
Trip landing(const Situation& now, FigureId id, Point to);
/// For a figure that may board: its way to a place in this boat, or why it has none.
Result<Trip> boarding(const Situation& now, FigureId id, VesselId boat);

// aiming.cpp

/// A figure as an attack finds it, where it is or where it might go.
struct Stance {
  FigureId id;
  Base base;
  bool fast = false;
  bool led = false;
};

Stance stance_of(const Situation& now, FigureId id);

/// M6, T4: whether the target is in the weapon's range and in sight, and a hand weapon has a way to it.
bool bears_on(const Situation& now, const Stance& attacker, const Stance& target);
/// M7: the facts, without supporters, for an attacker that bears on its target.
Attack facts_of(const Situation& now, const Stance& attacker, const Stance& target);
Attack facts_of(const Situation& now, const Stance& attacker, const Stance& target, bool cover);
inline Attack facts_of(Weapon weapon, const Stance& attacker, bool armoured, const Stance& target, bool cover) {
  return {.weapon = weapon,
          .range = gap(attacker.base, target.base),
          .cover = cover,
          .armoured = armoured,
          .target_fast = target.fast,
          .attacker_fast = attacker.fast,
          .attacker_leader = attacker.led,
          .target_leader = target.led};
}

/// An attack that is about to be thrown for.
struct Aimed {
  FigureId attacker, target;
  Attack attack;
  FigureIds supporters;

  /// M9: all who are in the attack.
  FigureIds attackers() const { return with_first({attacker}, supporters); }
};
GRAPESHOT_FIELDS(Aimed, attacker, target, attack, supporters)

/// M9: all who could join in, nearest the attacker first.
FigureIds possible_supporters(const Situation& now, FigureId attacker, FigureId target);

/// M8, M9: an attack by a figure that is free to make one, or why this one cannot be made.
Result<Aimed> aim(const Situation& now, FigureId attacker, FigureId target, const FigureIds& without = {});

/// M3, M4: the reactions to an action by these figures, in the order of M21.
std::vector<Aimed> reactions_to(const Situation& now, const FigureIds& actors);

}  // namespace grapeshot::muskets
