#pragma once

#include <variant>

#include "driver/play.hpp"
#include "games/treasure/measure/allowed.hpp"
#include "games/treasure/measure/longboat.hpp"
#include "kit/referee.hpp"
#include "rules/sheet.hpp"

// Every kind of pending work. Each heading names the file that has their bodies, and tactics/ has each `regular`.
namespace grapeshot::treasure {

struct Play;

// round.cpp

struct BeginGame {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

/// I5, I6, I23: ends the card being played, and goes on to the next card, choice or round.
struct NextCard {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(NextCard)

/// I21, I23, T13
struct EndRound {
  static constexpr auto provides = has::run | has::sheet;
  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(EndRound)

// cards.cpp

/// I4
struct Deal {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Deal)

/// I5: every seat with more than one card chooses, all at once.
struct ChooseCard {
  static constexpr auto provides = has::applies | has::prompt | has::preview;

  static bool applies(const Situation& now) { return !asks(now).empty(); }
  static SideIds asks(const Situation& now);
  static Prompt prompt(const Situation& now, SideId side);
  static Result<ShownCard> plan(const Situation& now, const Order& order);
  static void answer(Play& play, const ShownCard& chosen);
  static Preview preview(const Situation& now, const ShownCard& chosen);
  static Order regular(const Situation& now, SideId side);
};
GRAPESHOT_FIELDS(ChooseCard)

/// I5
struct ShowCards {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(ShowCards)

/// Fills the hands that a seat's view lacks, from the cards that it cannot see.
void guess_hands(State& view, Dice& dice);

// choose_action.cpp

/// An action, measured and not yet carried out.
struct PlannedAction {
  GroupId unit;
  Action action = Action::move;
  GroupId target;  ///< Of an attack.
  March march;     ///< For a move, a boarding or a charge.
  Rowing rowing;
  Volley volley;
  std::optional<std::size_t> marker;  ///< At a real table: the pile to be picked up.
};

/// I5, I6: the player whose card it is spends an action. The first that he spends says which unit is activated.
/// At a real table the players spend the locals' actions here too.
struct ChooseAction {
  static constexpr auto provides = has::applies | has::prompt | has::only_answer | has::preview | has::explain |
                                   has::reach | has::sheet | has::stunts;

  /// Nothing, to end the activation.
  using Plan = std::optional<PlannedAction>;

  static bool applies(const Situation& now);
  static SideIds asks(const Situation& now) { return {now.activation().side}; }
  static std::optional<Order> only_answer(const Situation& now);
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
GRAPESHOT_FIELDS(ChooseAction)

// shooting.cpp

/// I10, I19: a shot that costs no action, at a charge or from an ambush. With positions, only the locals come here.
struct ShootOutOfTurn {
  static constexpr auto provides = has::applies | has::run | has::sheet;

  GroupId unit, target;
  bool at_a_charge = false;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
  void shoot(Play& play, const Volley& volley) const;
};
GRAPESHOT_FIELDS(ShootOutOfTurn, unit, target, at_a_charge)

// charging.cpp

/// I10: the target of a charge may fire first.
struct DefensiveFire {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::question | has::sheet;
  static constexpr std::string_view question = "defensive_fire";

  GroupId unit, charger;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& now) const { return {now[unit].side}; }
  Prompt prompt(const Situation& now, SideId side) const;
  Result<std::optional<Volley>> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const std::optional<Volley>& volley) const;
  Preview preview(const Situation& now, const std::optional<Volley>& volley) const;
  Sheet<Play> sheet(const Situation& now) const;
  Order regular(const Situation& now, SideId side) const;
};
GRAPESHOT_FIELDS(DefensiveFire, unit, charger)

/// I10: the charge goes on, unless that fire has stopped it.
struct ChargeHome {
  static constexpr auto provides = has::applies | has::run;

  GroupId unit, target;
  int strength = 0;  ///< The charger's, as it set out.

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(ChargeHome, unit, target, strength)

/// I10, I27: the move into contact, and the free fight.
struct MoveIntoContact {
  static constexpr auto provides = has::run | has::sheet;

  GroupId unit, target;
  bool lost_models = false;  ///< To the target's fire.

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(MoveIntoContact, unit, target, lost_models)

// locals.cpp

/// I20: one action of the band whose card it is.
struct LocalsAct {
  static constexpr auto provides = has::applies | has::run | has::sheet;

  std::optional<GroupId> quarry;  ///< Whom it went for last on this card.

  static bool applies(const Situation& now) { return !now.actors().empty() && now.activation().actions > 0; }
  void run(Play& play) const;
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(LocalsAct, quarry)

// come_back.cpp

/// I21
struct ComeBack {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::reach | has::by_hand;

  GroupId unit;

  bool applies(const Situation& now) const { return !now[unit].on_table(); }
  SideIds asks(const Situation& now) const { return {now[unit].side}; }
  Prompt prompt(const Situation& now, SideId side) const;
  /// No places, if there is no room on that edge.
  Result<Points> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const Points& places) const;
  Preview preview(const Situation& now, const Points& places) const;
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  void by_hand(Play& play) const;
  Order regular(const Situation& now, SideId side) const;
};
GRAPESHOT_FIELDS(ComeBack, unit)

// moving.cpp

GRAPESHOT_ENUM(Displacement, falls_back, comes_back)

/// I12, I21: the players at a real table say what ground they have moved a unit to.
struct AskWhere {
  static constexpr auto provides = has::applies | has::sheet;

  GroupId unit;
  Displacement why = Displacement::falls_back;

  bool applies(const Situation& now) const { return now[unit].on_table(); }
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhere, unit, why)

using Step = WithScenarioSteps<BeginGame, ComeBack, Deal, ChooseCard, ShowCards, NextCard, ChooseAction, DefensiveFire,
                               ChargeHome, LocalsAct, ShootOutOfTurn, MoveIntoContact, AskWhere, EndRound>;

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Unit& edit(GroupId id) { return live.units[id.index()]; }
  Activation& activating() { return live.activation.value(); }

  operator Stage();  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// T19, I31: rulings.cpp.
const Referee<Play>& referee();

}  // namespace grapeshot::treasure
