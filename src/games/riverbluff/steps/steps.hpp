#pragma once

#include <variant>

#include "games/riverbluff/assistant/sheets.hpp"
#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/grappling.hpp"
#include "games/riverbluff/measure/marching.hpp"
#include "games/riverbluff/measure/sailing.hpp"

// Every kind of pending work. The bodies are in turn.cpp, unless another file is named.
namespace grapeshot::riverbluff {

struct Play;

struct BeginGame {
  static constexpr auto provides = has::run | has::by_hand;

  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

/// R1, R2, and R12's prizes.
struct BeginTurn {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginTurn)

/// A side's part in a phase.
struct TakeUp {
  Phase phase = Phase::ungrapple;
  SideId side;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(TakeUp, phase, side)

/// The acting side's orders in this phase: orders.cpp, show/offers.cpp, show/previews.cpp and tactics/regular.cpp.
struct Orders {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::explain | has::reach | has::by_hand;

  using Plan = std::variant<std::monostate, Ungrapple, Course, Grapple, March, Volley>;

  static bool applies(const Situation& now);
  static SideIds asks(const Situation& now) { return {now.state.acting}; }
  static Prompt prompt(const Situation& now, SideId side);
  static Result<Plan> plan(const Situation& now, const Order& order);
  static void answer(Play& play, const Plan& plan);
  static Preview preview(const Situation& now, const Plan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  static Order regular(const Situation& now, SideId side);
};
GRAPESHOT_FIELDS(Orders)

/// R9, once figures have moved: ships.cpp.
struct Sink {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Sink)

/// R2, once all have fired: firing.cpp.
struct CountLosses {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(CountLosses)

/// R21-R23: melee.cpp.
struct Melee {
  static constexpr auto provides = has::run | has::by_hand;

  static void run(Play& play);
};
GRAPESHOT_FIELDS(Melee)

/// R24
struct EndTurn {
  static constexpr auto provides = has::run | has::by_hand;

  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndTurn)

using Step = std::variant<BeginGame, BeginTurn, TakeUp, Orders, Sink, CountLosses, Melee, EndTurn, AskOrders, AskBouts,
                          AskHolders>;

}  // namespace grapeshot::riverbluff
