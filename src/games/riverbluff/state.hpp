#pragma once

#include "games/riverbluff/tables.hpp"
#include "scenario/objectives.hpp"
#include "table/vessel.hpp"

namespace grapeshot::riverbluff {

using CrewId = GroupId;

// R1
GRAPESHOT_ENUM(Phase, initiative, ungrapple, move_ships, grapple, move_figures, firing, melee)

/// One of the places on a deck.
struct DeckPosition {
  VesselId vessel;
  std::size_t place = 0;

  bool operator==(const DeckPosition&) const = default;
};
GRAPESHOT_FIELDS(DeckPosition, vessel, place)

/// What a figure has done this turn.
struct FigureTurn {
  bool moved = false;
  std::optional<Point> charged_from;
  bool boarded = false;  ///< It came onto the deck that it is on.
  bool rowed = false;
  bool fired = false;  ///< Its own weapon, or a gun.

  // At a real table, as the players have said.
  bool fought = false;
  bool defends = false;  ///< R22
};
GRAPESHOT_FIELDS(FigureTurn, moved, charged_from, boarded, rowed, fired, fought, defends)

/// What a figure is, whatever becomes of it.
struct Profile {
  std::string name;  ///< As an objective knows it. Others may share it, but not `Situation::name`.
  CrewId crew;
  Troops troops = Troops::pirates;
  std::vector<Weapon> weapons;
  bool leader = false;
  bool mounted = false;
};
GRAPESHOT_FIELDS(Profile, name, crew, troops, weapons, leader, mounted)

/// What killed a figure: a cannon, a small arm, or with neither, a blow.
struct Cause {
  bool cannon = false;
  std::optional<Weapon> small_arm;
};
GRAPESHOT_FIELDS(Cause, cannon, small_arm)

struct Figure {
  SideId side;
  Point at;  ///< Aboard, this is kept in step with `berth`.
  Length radius;
  std::optional<DeckPosition> berth;  ///< Its place on a deck, if it is aboard.
  bool swimming = false;
  std::optional<SideId> killed_by;
  Cause cause;
  bool removed = false;  ///< R2: under simultaneous fire the killed stand until the phase ends.
  FigureTurn turn;
  std::optional<VesselId> serves;  ///< At a real table: the battery whose guns it is at.
  std::optional<Away> away;

  Base base() const { return {at, radius}; }
  bool stands() const { return !removed && !away; }
  bool is_ashore() const { return !berth && !swimming; }
  std::optional<VesselId> vessel() const { return berth ? std::optional{berth->vessel} : std::nullopt; }
};
GRAPESHOT_FIELDS(Figure, side, at, radius, berth, swimming, killed_by, cause, removed, turn, serves, away)

struct Gun {
  int ready_on = 0;  ///< The turn on which it may next fire.
  bool hit = false;
  bool removed = false;
};
GRAPESHOT_FIELDS(Gun, ready_on, hit, removed)

/// R5: how much of its move a vessel has used.
struct Headway {
  Length gone;
  Length since_turning;
  int turns = 0;
  bool finished = false;
};
GRAPESHOT_FIELDS(Headway, gone, since_turning, turns, finished)

/// The last two are the scenario's (T25, T27).
GRAPESHOT_ENUM(Condition, sound, sinking, sunk, to_come, left)

struct Vessel {
  SideId side;
  Hull hull;
  int hull_points = 0;
  int half_sails_lost = 0;
  std::vector<Gun> guns;
  Condition condition = Condition::sound;
  std::optional<SideId> sunk_by;
  bool fouled = false;  ///< R5: something stopped it, so it may back off.
  Headway headway;
  bool tried_lines = false;  ///< To throw or to cut them, in this phase.

  bool is_on_table() const { return condition < Condition::sunk; }
};
GRAPESHOT_FIELDS(Vessel, side, hull, hull_points, half_sails_lost, guns, condition, sunk_by, fouled, headway,
                 tried_lines)

/// Two vessels that are grappled together.
using Lines = std::array<VesselId, 2>;

struct State {
  Progress progress;
  std::vector<Figure> figures;
  std::vector<Vessel> vessels;
  std::vector<Lines> grapples;
  std::vector<std::optional<DeckPosition>> stowage;  ///< For each thing, the deck that it was dropped on.
  SideIds initiative;
  Phase phase = Phase::initiative;
  SideId acting;
  std::vector<Profile> newcomers;  ///< T19: of the figures that the referee has added, which come last.
};
GRAPESHOT_FIELDS(State, progress, figures, vessels, grapples, stowage, initiative, phase, acting, newcomers)

}  // namespace grapeshot::riverbluff
