#pragma once

#include "games/morvalistan/resolve/harm.hpp"
#include "games/morvalistan/scenario_file.hpp"
#include "scenario/objectives.hpp"
#include "table/vessel.hpp"

namespace grapeshot::morvalistan {

using RowId = Id<struct RowTag>;
using ItemId = Id<struct ItemTag>;
using BuildingId = Id<struct BuildingTag>;
using ItemIds = std::vector<ItemId>;

/// Some sides, a bit for each.
using SideSet = std::uint8_t;
constexpr SideSet every_side = 0xff;
constexpr SideSet only(SideId side) { return static_cast<SideSet>(1U << side.index()); }
constexpr bool includes(SideSet sides, SideId side) { return (sides & only(side)) != 0; }

/// C8: the state of one of a figure's firearms.
struct Arm {
  int shots = 0;     ///< None once it is thrown or destroyed.
  int ready_on = 0;  ///< The first turn in which it can fire.

  std::array<int, 2> stored() const { return {shots, ready_on}; }
  static Result<Arm> from_stored(std::array<int, 2> both) { return Arm{both[0], both[1]}; }
};

struct DeckPosition {
  VesselId vessel;
  DeckPlace place;
};
GRAPESHOT_FIELDS(DeckPosition, vessel, place)

/// C2, C24. `hurry` and `rush` take a load one and two inches faster than is safe.
GRAPESHOT_ENUM(Pace, walk, run, hurry, rush, swim)

/// C38: where a figure keeps going, turn after turn, until it arrives or is given a new order.
struct Goal {
  Point to;
  Pace pace = Pace::walk;
  std::optional<VesselId> vessel;  ///< To board, wherever it then lies.
  std::optional<Points> via;       ///< T5: the waypoints that are still ahead.

  Point next() const { return via && !via->empty() ? via->front() : to; }
  /// What is left of it once so many waypoints are behind.
  Goal past(std::size_t passed) const {
    Goal rest = *this;
    rest.via.reset();
    if (via && passed < via->size()) rest.via.emplace(via->begin() + static_cast<std::ptrdiff_t>(passed), via->end());
    return rest;
  }
  bool operator==(const Goal&) const = default;
};
GRAPESHOT_FIELDS(Goal, to, pace, vessel, via)

GRAPESHOT_ENUM(Work, cut_wood, prise, set_fire, fight_fire, ritual, heal)

struct Task {
  Work work = Work::cut_wood;
  int object = 0;  ///< The idol, the building or the patient.

  bool operator==(const Task&) const = default;
};
GRAPESHOT_FIELDS(Task, work, object)

/// C25, C40: the faction that has a captive or a guest, and gives its orders. A guest follows willingly; livestock is
/// always captive.
struct Hold {
  SideId by;
  bool captive = true;
};
GRAPESHOT_FIELDS(Hold, by, captive)

/// Why a figure is not on the table. `unseen` is only in a seat's view. The last two are the scenario's (T25, T27).
GRAPESHOT_ENUM(Absence, killed, removed, replaced, left_out, unseen, to_come, left)
/// C24, C28: what picking up a dropped load takes from a move.
GRAPESHOT_ENUM(Delay, half_turn, whole_turn)

/// What a figure has done this turn.
struct Activity {
  std::optional<Length> moved;  ///< What its move cost, once it has had it.
  bool ran = false;
  bool busy = false;  ///< It has stopped at something, and does not shoot.
  int shots = 0;
  bool done_shooting = false;
  std::optional<FigureId> quarry;  ///< Whom it has caught, among those who cannot fight back.

  // At a real table, as the players have said.
  bool cornered = false;  ///< C25
  FigureIds patients;     ///< C16
};
GRAPESHOT_FIELDS(Activity, moved, ran, busy, shots, done_shooting, quarry, cornered, patients)

/// C17, C18, C36: a named character's luck, and the coins and watch that fate may use to stop a bullet.
struct Fortune {
  int stars = 0;
  int coins = 0;
  bool watch = true;
  bool edge = false;  ///< For his next round of melee.
};
GRAPESHOT_FIELDS(Fortune, stars, coins, watch, edge)

struct Figure {
  SideId side;
  RowId row;
  Point at;
  Health health = Health::unhurt;
  std::optional<Absence> absent;
  std::optional<DeckPosition> berth;  ///< If it is aboard a vessel.
  std::optional<Hold> hold;
  std::optional<ItemId> burden;  ///< Its load. Jewels weigh nothing, and are carried besides.
  std::optional<Task> task;
  std::optional<Goal> goal;
  Activity turn;
  std::array<Arm, most_firearms> arms{};
  std::uint8_t broken_blades = 0;  ///< A bit for each.
  std::optional<FigureId> foe;     ///< Whom it fought last turn.
  std::optional<int> winded_on;    ///< The turn after a run.
  std::optional<int> stunned_on;
  std::optional<int> delayed_on;
  Delay delay = Delay::whole_turn;
  bool fleeing = false;
  bool escaping = false;
  bool bomb_thrown = false;
  bool past_help = false;  ///< C16: it is dead, and no healer may try again.
  bool astray = false;     ///< C35: as the game ended, the players at a real table said that no friend was near it.
  SideSet seen_by = every_side;
  SideSet taken_by = 0;  ///< All who have held it captive.
  std::optional<SideId> returned_by;
  std::optional<SideId> put_out_by;
  std::optional<Fortune> fortune;

  Base base() const { return {at}; }
  /// On the table, though perhaps lying on it: a named character's body stays.
  bool stands() const { return !absent; }
  std::optional<Away> away() const {
    if (absent < Absence::to_come) return std::nullopt;
    return absent == Absence::to_come ? Away::to_come : Away::left;
  }
  bool is_up() const { return stands() && health <= Health::wounded; }
  bool is_alive() const { return stands() && health != Health::dead; }
  bool is_captive() const { return hold && hold->captive; }
  /// C34: it has not been shown to all, though some may have spotted it.
  bool is_hidden() const { return seen_by != every_side; }
  /// Hidden and on the table. Every seat knows this much, and its view gives the same answer.
  bool is_in_hiding() const { return is_hidden() && (stands() || absent == Absence::unseen); }
  bool is_broken(std::size_t blade) const { return (broken_blades & (1U << blade)) != 0; }
  bool is_aboard(VesselId vessel) const { return berth && berth->vessel == vessel; }
  std::optional<VesselId> deck() const { return berth ? std::optional{berth->vessel} : std::nullopt; }
  SideId commander() const { return hold ? hold->by : side; }
  /// Killed, or taken off by the referee.
  bool is_dead() const { return health == Health::dead || absent == Absence::removed; }
  bool is_lost() const { return is_dead() || health == Health::crippled || is_captive(); }
  Length length_moved() const { return turn.moved.value_or(0_in); }
  bool has_orders() const { return goal || task; }

  void halt() {
    goal.reset();
    task.reset();
  }
  /// It has come up to somebody or something, and neither moves on nor shoots this turn.
  void stop_for_the_turn() {
    halt();
    turn.moved = length_moved();
    turn.busy = true;
  }
};
GRAPESHOT_FIELDS(Figure, side, row, at, health, absent, berth, hold, burden, task, goal, turn, arms, broken_blades, foe,
                 winded_on, stunned_on, delayed_on, delay, fleeing, escaping, bomb_thrown, past_help, astray, seen_by,
                 taken_by, returned_by, put_out_by, fortune)

/// Loot, wood or a gun.
struct Item {
  ItemKind kind = ItemKind::wood;
  Point at;                        ///< Where it lies, when it is neither carried nor stowed.
  std::optional<FigureId> bearer;  ///< The first, if it takes several.
  std::optional<VesselId> stowed;
  std::optional<ItemId> set_in;  ///< A jewel's idol, until it is prised out.
  bool destroyed = false;
  bool disturbed = false;  ///< It has been picked up at some time.
  int ready_on = 0;        ///< For a gun: the first turn in which it can fire.
  int bursts = 0;          ///< C10: those that a machine gun has fired since it was last loaded.

  bool lies_free() const { return !bearer && !stowed && !set_in && !destroyed; }
};
GRAPESHOT_FIELDS(Item, kind, at, bearer, stowed, set_in, destroyed, disturbed, ready_on, bursts)

struct Vessel {
  Hull hull;
  SideId side;
  int breaches = 0;
  std::optional<SideId> sunk_by;
  bool stopped = false;  ///< It moves no more this turn.
  bool at_the_bank = false;
  std::optional<Point> goal;
  std::optional<Away> away;

  bool is_afloat() const { return !sunk_by && !away; }
};
GRAPESHOT_FIELDS(Vessel, hull, side, breaches, sunk_by, stopped, at_the_bank, goal, away)

struct Building {
  int fires = 0;
  int lit_on = 0;
  int breaches = 0;
  std::optional<SideId> harmed_by;
  bool ruined = false;
};
GRAPESHOT_FIELDS(Building, fires, lit_on, breaches, harmed_by, ruined)

/// How one faction stands toward another.
struct Terms {
  Stance stance = Stance::war;
  std::optional<int> peace_offered_on;
  bool has_warred = false;
  std::optional<int> alliance_offered_on;
};
GRAPESHOT_FIELDS(Terms, stance, peace_offered_on, has_warred, alliance_offered_on)

struct Ritual {
  int turns = 0;
  std::optional<int> completed_on;
};
GRAPESHOT_FIELDS(Ritual, turns, completed_on)

GRAPESHOT_ENUM(Phase, initiative, moving, shooting, melee, tasks, morale)

struct State {
  Progress progress;
  Phase phase = Phase::initiative;
  SideIds order;  ///< Of initiative.
  std::optional<SideId> active;
  std::vector<Figure> figures;
  std::vector<Item> items;
  std::vector<Vessel> vessels;
  std::vector<Building> buildings;
  std::vector<std::vector<Terms>> terms;  ///< By faction, and then by the other.
  std::vector<RowId> shaken;              ///< C14: the rows that must test this turn.
  Ritual ritual;
  std::optional<SideId> card;  ///< Who holds the anarchist, until he is played.
  SideSet exposed = 0;         ///< C35: those whose helpers the watcher has seen.

  /// The sides whose secrets this state holds: all of them, unless it is a seat's view.
  SideSet knows = every_side;
  void conceal(std::optional<SideId> viewer);
};
GRAPESHOT_FIELDS(State, progress, phase, order, active, figures, items, vessels, buildings, terms, shaken, ritual, card,
                 exposed, knows)

}  // namespace grapeshot::morvalistan
