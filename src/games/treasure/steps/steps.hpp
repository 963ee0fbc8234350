#pragma once

#include <variant>

#include "games/treasure/assistant/sheets.hpp"
#include "games/treasure/measure/bars.hpp"
#include "games/treasure/measure/longboat.hpp"
#include "rules/play.hpp"

// Every kind of pending work. Each heading names the file that has their bodies.
namespace grapeshot::treasure {

struct Play;

// round.cpp

struct BeginGame {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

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
  Order regular(const Situation& now, SideId side) const;
};
GRAPESHOT_FIELDS(ComeBack, unit)

/// I4
struct Deal {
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

/// I5, I6, I23: ends the card being played, and goes on to the next card, choice or round.
struct NextCard {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(NextCard)

// orders.cpp, with offers, previews and reaches in show/, and tactics/regular.cpp

/// An action, measured and not yet carried out.
struct Deed {
  GroupId unit;
  Action action = Action::move;
  GroupId target;  ///< Of a charge or a fight.
  March march;     ///< For a move, a boarding or a charge.
  Voyage voyage;
  Volley volley;
  std::optional<std::size_t> marker;  ///< At a real table: the pile to be picked up.
};

/// I5, I6: the player whose card it is spends an action. The first that he spends says which unit is activated.
struct ChooseAction {
  static constexpr auto provides =
      has::applies | has::prompt | has::only_answer | has::preview | has::explain | has::reach | has::by_hand;

  /// Nothing, to end the activation.
  using Plan = std::optional<Deed>;

  static bool applies(const Situation& now);
  static SideIds asks(const Situation& now) { return {now.activation().side}; }
  static std::optional<Order> only_answer(const Situation& now);
  static Prompt prompt(const Situation& now, SideId side);
  static Result<Plan> plan(const Situation& now, const Order& order);
  static void answer(Play& play, const Plan& plan);
  static Preview preview(const Situation& now, const Plan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  static Order regular(const Situation& now, SideId side);
};
GRAPESHOT_FIELDS(ChooseAction)

// charges.cpp

/// I10: the target of a charge may fire first.
struct DefensiveFire {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::question | has::by_hand;
  static constexpr std::string_view question = "defensive_fire";

  GroupId unit, charger;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& now) const { return {now[unit].side}; }
  Prompt prompt(const Situation& now, SideId side) const;
  Result<std::optional<Volley>> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const std::optional<Volley>& volley) const;
  Preview preview(const Situation& now, const std::optional<Volley>& volley) const;
  Order regular(const Situation& now, SideId side) const;
};
GRAPESHOT_FIELDS(DefensiveFire, unit, charger)

/// I10: the move into contact, and the free fight.
struct ChargeHome {
  static constexpr auto provides = has::applies | has::run | has::by_hand;

  GroupId unit, target;
  int strength = 0;  ///< The charger's, as it set out.

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(ChargeHome, unit, target, strength)

// locals.cpp

/// I20: one action of the band whose card it is.
struct LocalsAct {
  static constexpr auto provides = has::applies | has::run | has::by_hand;

  std::optional<GroupId> quarry;  ///< Whom it went for last on this card.

  static bool applies(const Situation& now) { return !now.actors().empty() && now.activation().actions > 0; }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(LocalsAct, quarry)

using Step = std::variant<BeginGame, ComeBack, Deal, ChooseCard, ShowCards, NextCard, ChooseAction, DefensiveFire,
                          ChargeHome, LocalsAct, AskAction, AskForShot, AskIfCharged, AskWhere>;

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Unit& edit(GroupId id) { return live.units[id.index()]; }
  Activation& activating() { return live.activation.value(); }
};

/// The unit and the action that an order names, if nothing bars them, before anything is measured.
Result<Deed> deed_asked(const Situation& now, const Order& order);
/// I12: whether the playing side can do anything but rally.
bool may_end(const Situation& now);

}  // namespace grapeshot::treasure
