#pragma once

#include "games/treasure/situation.hpp"
#include "rules/sheet.hpp"

// The steps that ask at a real table, in place of those that measure. Each heading names the file with their bodies.
namespace grapeshot::treasure {

struct Play;
struct ChooseAction;
struct LocalsAct;
struct ComeBack;
struct DefensiveFire;
struct ChargeHome;

// actions.cpp

/// I6, and for the locals I20.
struct AskAction {
  static constexpr auto provides = has::applies | has::sheet;

  static bool applies(const Situation& now);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskAction)

void stand_in(Play& play, const ChooseAction& step);
void stand_in(Play& play, const LocalsAct& step);

// interruptions.cpp

/// I10, I19: a shot out of turn.
struct AskForShot {
  static constexpr auto provides = has::applies | has::sheet;

  GroupId unit, target;
  bool at_a_charge = false;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskForShot, unit, target, at_a_charge)

/// I10, I27
struct AskIfCharged {
  static constexpr auto provides = has::sheet;

  GroupId unit, target;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskIfCharged, unit, target)

GRAPESHOT_ENUM(Displacement, falls_back, comes_back)

/// I12, I21: the ground that a unit has been sent to.
struct AskWhere {
  static constexpr auto provides = has::applies | has::sheet;

  GroupId unit;
  Displacement why = Displacement::falls_back;

  bool applies(const Situation& now) const { return now[unit].on_table(); }
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhere, unit, why)

void stand_in(Play& play, const ComeBack& step);
void stand_in(Play& play, const DefensiveFire& step);
void stand_in(Play& play, const ChargeHome& step);
/// I19
void rouse_at_real_table(Play& play, GroupId band, GroupId diggers);

}  // namespace grapeshot::treasure
