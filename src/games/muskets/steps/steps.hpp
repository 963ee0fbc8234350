#pragma once

#include <variant>

#include "driver/play.hpp"
#include "games/muskets/events.hpp"
#include "games/muskets/measure/measure.hpp"
#include "games/muskets/resolve/chances.hpp"
#include "kit/referee.hpp"
#include "kit/what_if.hpp"
#include "rules/sheet.hpp"

// Every kind of pending work. Each heading names the file that has all of it: offer, plan, preview, form and rule.
namespace grapeshot::muskets {

struct Play;
using Offers = std::vector<Offer>;

// moving.cpp

/// M2, M3
struct Move {
  Trip trip;

  static void offer(const Situation& now, Offers& offers);
  static void offer(const Situation& now, Sheet<Play>& sheet);
  static Result<Move> plan(const Situation& now, const Order& order);
  static std::vector<Reach> reach_of(const Situation& now, const Order& order);
  Preview forecast(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Move, trip)

// boats.cpp

/// M2, M3, M19
struct Row {
  Voyage voyage;

  static void offer(const Situation& now, Offers& offers);
  static void offer(const Situation& now, Sheet<Play>& sheet);
  static Result<Row> plan(const Situation& now, const Order& order);
  static Result<Move> plan_boarding(const Situation& now, const Order& order);
  Preview forecast(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Row, voyage)

// attacking.cpp

/// M6: an attack or a reaction.
struct Strike {
  Aimed aimed;

  static void offer(const Situation& now, Offers& offers);
  static void offer(const Situation& now, Sheet<Play>& sheet);
  static Result<Strike> plan(const Situation& now, const Order& order);
  static Strike ask(Form& form, const Situation& now, const FigureIds& attackers, const FigureIds& targets);
  /// Of this throw alone, whatever follows it. `doubling` names the chance of a double, if it is to be shown.
  Preview forecast_throw(const Situation& now, std::string_view doing, const char* doubling) const;
  Preview forecast(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Strike, aimed)

// reacting.cpp

/// M4: finds who may react to the action that these figures have just made.
struct DrawReactions {
  static constexpr auto provides = has::applies | has::run | has::sheet;

  FigureIds actors;
  FigureIds reacted;  ///< At a real table, where the players name them one by one.

  bool applies(const Situation& now) const;
  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(DrawReactions, actors, reacted)

/// M4: an enemy in range may answer a move or an attack.
struct Reaction {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::question;
  static constexpr std::string_view question = "react";

  Aimed aimed;
  bool lapsed = false;  ///< T19: the referee has moved one of the two out of the other's reach.

  bool applies(const Situation& now) const {
    return !lapsed && !now.state.reactions_over && !now.state.progress.ending && now[aimed.attacker].stands() &&
           now[aimed.target].stands();
  }
  SideIds asks(const Situation& now) const { return {now[aimed.attacker].side}; }
  Prompt prompt(const Situation& now, SideId side) const;
  static Result<bool> plan(const Situation& now, const Order& order);
  void answer(Play& play, bool attacks) const;
  Preview preview(const Situation& now, bool attacks) const;
  static Order regular(const Situation& /*now*/, SideId /*side*/) { return {.verb = verb::attack}; }
};
GRAPESHOT_FIELDS(Reaction, aimed, lapsed)

// rallying.cpp

/// M2, M15
struct Rally {
  FigureId figure;

  static void offer(const Situation& now, Offers& offers);
  static void offer(const Situation& now, Sheet<Play>& sheet);
  Preview forecast(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Rally, figure)

// turn.cpp

/// M1: a die picks the first side.
struct BeginGame {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

/// M1
struct Pass {
  static Preview forecast(const Situation& now);
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Pass)

/// M2, M16, M17: once an action has drawn its reactions.
struct EndAction {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndAction)

/// T15: handling a thing at a real table is no action, but may end the game.
struct CheckEnding {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(CheckEnding)

/// T13: pays for the areas that are held as a round or the game ends, and goes on.
struct CountHolders {
  static constexpr auto provides = has::run | has::sheet;

  Handover why = Handover::passed;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(CountHolders, why)

// choose_action.cpp, and tactics/regular.cpp

/// T29: once a stunt's effects are over, it throws for the turn and draws reactions.
struct EndStunt {
  FigureId figure;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(EndStunt, figure)

/// M1: the side whose turn it is acts with one figure, or passes. Of a team any side may, until all have passed (T23).
struct ChooseAction {
  static constexpr auto provides = has::applies | has::prompt | has::only_answer | has::preview | has::explain |
                                   has::reach | has::sheet | has::stunts | has::first_come;

  using Action = std::variant<Pass, Move, Row, Strike, Rally>;
  struct Plan {
    SideId side;
    Action action;
  };

  static bool applies(const Situation& now) { return !now.state.progress.ending; }
  static SideIds asks(const Situation& now);
  static std::optional<Order> only_answer(const Situation& now);
  static Prompt prompt(const Situation& now, SideId side);
  static Result<Plan> plan(const Situation& now, const Order& order);
  static void answer(Play& play, Plan plan);
  static Preview preview(const Situation& now, const Plan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  static Sheet<Play> sheet(const Situation& now);
  static Order regular(const Situation& now, SideId side);
  static FigureIds free_to_move(const Situation& now, SideId side);
  static Preview preview_stunt(const Situation& now, FigureId id);
  static void try_stunt(Play& play, const TryStunt& attempt);
};
GRAPESHOT_FIELDS(ChooseAction)

/// T23: `use(then)`, where `then` is the game with this side acting for its team.
template <class Use>
auto acting_as(const Situation& now, SideId side, const Use& use) {
  if (side == now.active()) return use(now);
  WhatIf then{now};
  then.live.turn = side;
  return use(then);
}

using Step = WithScenarioSteps<BeginGame, ChooseAction, Pass, Move, Row, Strike, DrawReactions, Reaction, Rally,
                               EndAction, CheckEnding, CountHolders, EndStunt>;

struct Play : PlayOf<Situation, State, Step> {
  operator Stage();  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// The `choice` of a move that a suppressed figure makes wherever it is pointed.
constexpr std::string_view retreat = "retreat";

/// choose_action.cpp. For an order that names one figure, unless there is none who could do it.
void offer_to_each(Offer offer, Offers& offers);
FigureId ask_figure(Form& form, const Situation& now, const char* name, std::string label, const FigureIds& figures);
/// choose_action.cpp. Those of the team whose turn it is that have a figure on the table, and have not passed.
SideIds yet_to_pass(const Situation& now);
/// turn.cpp. M2: the throw that a move or a rally makes, only to see whether it is a double.
Faces throw_for_turn(Play& play);
/// turn.cpp. T15, M16: whether the game is over.
bool end_if_decided(Play& play);
/// moving.cpp. T14, M4: what follows a move or a voyage.
void arrive(Play& play, const FigureIds& movers);
/// moving.cpp. M2, M4: a move that the players make at a real table, and what follows it.
void move_by_hand(Play& play, const FigureIds& movers, Clause clause, std::string instruction);
/// moving.cpp. M10: how far it goes, at most.
Length ask_pace(Form& form, const Situation& now, Length allowance);
/// moving.cpp. M14
Result<Move> unless_advancing(const Situation& now, Trip trip);
/// attacking.cpp
/// M11, M12, M13. `by` is nothing for an event.
void take_hit(Play& play, FigureId id, Weapon weapon, ResultRoll result, std::optional<SideId> by);
void note_loss(Play& play, FigureId id, std::string_view cause);
PreviewLine line_for(const Situation& now, const Aimed& aimed, std::string_view doing);
/// reacting.cpp. The odds of the reactions to these figures' action; who would react; and the chances that come of it.
Odds<Aftermath> aftermath_in(const Situation& then, const FigureIds& actors);
void add_reactions(const Situation& then, const FigureIds& actors, Preview& preview);
void add_risks(const Situation& now, const Odds<Aftermath>& odds, Preview& preview);
/// reacting.cpp. All of those, for a move or a voyage that has been made.
void add_arrival(const Situation& then, const FigureIds& movers, Preview& preview);
/// rulings.cpp. T19
const Referee<Play>& referee();

}  // namespace grapeshot::muskets
