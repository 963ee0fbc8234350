#pragma once

#include "games/riverbluff/situation.hpp"
#include "rules/sheet.hpp"

// The steps that ask at a real table, in place of those that measure. The bodies are in phases.cpp but for melee.cpp's.
namespace grapeshot::riverbluff {

struct Play;
struct BeginGame;
struct Orders;
struct Melee;
struct EndTurn;

/// R1: the acting side's part in this phase.
struct AskOrders {
  static constexpr auto provides = has::applies | has::sheet;

  static bool applies(const Situation& now);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskOrders)

/// R21
struct AskBouts {
  static constexpr auto provides = has::applies | has::sheet;

  static bool applies(const Situation& now) { return !now.state.progress.ending; }
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskBouts)

/// T13
struct AskHolders {
  static constexpr auto provides = has::sheet;

  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskHolders)

void stand_in(Play& play, const BeginGame& step);
void stand_in(Play& play, const Orders& step);
void stand_in(Play& play, const Melee& step);
void stand_in(Play& play, const EndTurn& step);

}  // namespace grapeshot::riverbluff
