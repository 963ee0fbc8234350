#pragma once

#include "games/muskets/events.hpp"
#include "games/muskets/situation.hpp"
#include "rules/sheet.hpp"

// The steps that ask at a real table, in place of those that measure.
namespace grapeshot::muskets {

struct Play;
struct ChooseAction;

/// M1
struct AskAction {
  static constexpr auto provides = has::applies | has::sheet;

  static bool applies(const Situation& now) { return !now.state.progress.ending; }
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskAction)

void stand_in(Play& play, const ChooseAction& step);

/// T15: handling a thing is no action, but may end the game.
struct CheckEnding {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(CheckEnding)

/// M4
struct AskReaction {
  static constexpr auto provides = has::applies | has::sheet;

  FigureIds actors;
  FigureIds reacted;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskReaction, actors, reacted)

/// T13
struct AskHolders {
  static constexpr auto provides = has::sheet;

  Handover why = Handover::passed;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskHolders, why)

}  // namespace grapeshot::muskets
