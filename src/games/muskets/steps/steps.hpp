#pragma once

#include <variant>

#include "games/muskets/assistant/sheets.hpp"
#include "games/muskets/measure/aiming.hpp"
#include "games/muskets/measure/boats.hpp"
#include "kit/referee.hpp"
#include "rules/play.hpp"

// Every kind of pending work. Each heading names the file that has their bodies.
namespace grapeshot::muskets {

struct Play;

// moves.cpp

/// M2, M3
struct Move {
  Trip trip;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Move, trip)

/// M2, M3
struct Row {
  Voyage voyage;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Row, voyage)

// attacks.cpp

/// M6: an attack or a reaction.
struct Strike {
  Aimed aimed;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Strike, aimed)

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

/// M2, M15
struct Rally {
  FigureId figure;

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
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Pass)

/// M2, M16, M17: once an action has drawn its reactions.
struct EndAction {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndAction)

// orders.cpp, with show/offers.cpp, show/previews.cpp and tactics/regular.cpp

/// M1: the side whose turn it is acts with one figure, or passes.
struct ChooseAction {
  static constexpr auto provides =
      has::applies | has::prompt | has::only_answer | has::preview | has::explain | has::reach | has::by_hand;

  using Plan = std::variant<Pass, Move, Row, Strike, Rally>;

  /// The `choice` of a move that a suppressed figure makes wherever it is pointed.
  static constexpr std::string_view retreat = "retreat";

  static bool applies(const Situation& now) { return !now.state.progress.ending; }
  static SideIds asks(const Situation& now) { return {now.active()}; }
  static std::optional<Order> only_answer(const Situation& now);
  static Prompt prompt(const Situation& now, SideId side);
  static Result<Plan> plan(const Situation& now, const Order& order);
  static void answer(Play& play, Plan plan);
  static Preview preview(const Situation& now, const Plan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  static Order regular(const Situation& now, SideId side);
};
GRAPESHOT_FIELDS(ChooseAction)

using Step = std::variant<BeginGame, ChooseAction, Pass, Move, Row, Strike, Reaction, Rally, EndAction, AskAction,
                          CheckEnding, AskReaction, AskHolders>;

struct Play : PlayOf<Situation, State, Step> {};

/// attacks.cpp. M4: to the action that these figures have just made.
void draw_reactions(Play& play, const FigureIds& actors);
/// moves.cpp. M2: the throw that a move or a rally makes for this alone.
Faces throw_for_turn(Play& play);
/// attacks.cpp. Tells the journal.
void note_loss(Play& play, FigureId id, std::string_view cause);
/// turn.cpp. T15, M16: whether the game is over.
bool end_if_decided(Play& play);
/// turn.cpp. For a game that has its ending.
void end_game(Play& play);

/// turn.cpp. M1, M2, M17
void change_turn(Play& play, Handover why);
/// show/previews.cpp. The attack's own throw, whatever follows it.
Preview preview_throw(const Situation& now, const Aimed& aimed);

// rulings.cpp. T19
const Referee<Play>& referee();

}  // namespace grapeshot::muskets
