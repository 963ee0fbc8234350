#pragma once

#include <variant>

#include "driver/play.hpp"
#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/grappling.hpp"
#include "games/riverbluff/measure/marching.hpp"
#include "games/riverbluff/measure/sailing.hpp"
#include "kit/referee.hpp"
#include "protocol/clause.hpp"
#include "rules/sheet.hpp"

// Every kind of pending work. The bodies are in turn.cpp, unless another file is named.
namespace grapeshot::riverbluff {

struct Play;

struct BeginGame {
  static constexpr auto provides = has::run | has::by_hand;

  static void run(Play& play);
  /// First notes who serves each battery, since positions will not show it from now on.
  static void by_hand(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

/// R1, R2, and R12's prizes.
struct BeginTurn {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginTurn)

/// Begins a side's part in a phase.
struct TakeUp {
  Phase phase = Phase::ungrapple;
  SideId side;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(TakeUp, phase, side)

/// The acting side's orders in this phase: orders.cpp, which hands on to the phase's own file.
struct Orders {
  static constexpr auto provides =
      has::applies | has::prompt | has::preview | has::explain | has::reach | has::sheet | has::stunts;

  using Plan = std::variant<std::monostate, Ungrapple, Course, Grapple, March, Volley>;

  static bool applies(const Situation& now);
  static SideIds asks(const Situation& now) { return {now.state.acting}; }
  static Prompt prompt(const Situation& now, SideId side);
  static Result<Plan> plan(const Situation& now, const Order& order);
  static void answer(Play& play, const Plan& plan);
  static Preview preview(const Situation& now, const Plan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  static Sheet<Play> sheet(const Situation& now);
  static Order regular(const Situation& now, SideId side);
  static FigureIds free_to_move(const Situation& now, SideId side);
  static Preview preview_stunt(const Situation& now, FigureId id);
  static void try_stunt(Play& play, const TryStunt& attempt);
};
GRAPESHOT_FIELDS(Orders)

/// R9, once figures have moved.
struct Sink {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Sink)

/// R2: once all have fired, their losses count and the melee phase begins. volleys.cpp.
struct CountLosses {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(CountLosses)

/// R21-R23: melee.cpp.
struct Melee {
  static constexpr auto provides = has::applies | has::run | has::sheet | has::events_first;

  static bool applies(const Situation& now) { return !now.state.progress.ending; }
  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(Melee)

/// R31, once all have fought: striking.cpp.
struct TestColours {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(TestColours)

/// R24, T13
struct EndTurn {
  static constexpr auto provides = has::run | has::sheet | has::events_first;

  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(EndTurn)

using Step = WithScenarioSteps<BeginGame, BeginTurn, TakeUp, Orders, Sink, CountLosses, Melee, EndTurn, TestColours>;

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Vessel& edit(VesselId id) { return live.vessels[id.index()]; }

  operator Stage();  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

// What more than one step does, in effects.cpp.

/// T9: moves a vessel to the end of a course, and gives the cue that shows it.
SailCue move_along(Play& play, VesselId id, const std::vector<Hull>& course);
/// R26, R29: hulls that have moved push swimmers aside, and may have carried loot off.
void settle(Play& play, const std::vector<SailCue>& moved);
void clear_lines(Play& play, VesselId id);
/// T14, T15: figures pick up the things that they have reached, and carry off those that they have brought home.
void handle_things(Play& play);
/// R24: that may end the game.
void remove_figure(Play& play, FigureId id, std::string_view cause);
/// T20: tells the players which figures these are, and where they stand.
void have_taken_off(Play& play, Clause clause, const FigureIds& figures);
void remove_killed(Play& play, Clause clause);

/// T19: rulings.cpp.
const Referee<Play>& referee();

}  // namespace grapeshot::riverbluff
