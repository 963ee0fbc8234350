#pragma once

#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/resolve/bout.hpp"
#include "rules/sheet.hpp"

// The steps that ask at a real table, in place of those that measure. Each heading names the file with their bodies.
namespace grapeshot::ashore {

struct Play;
struct CrewTurn;
struct EndCard;
struct ReturnFire;
struct Backfire;
struct Retreat;

// crew_turn.cpp

/// A3
struct AskCrewTurn {
  static constexpr auto provides = has::applies | has::sheet;

  static bool applies(const Situation& now) { return now[now.active()].mood == Mood::steady && !is_decided(now); }
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskCrewTurn)

/// A21
struct AskIfFighting {
  static constexpr auto provides = has::applies | has::sheet;

  CrewId crew;

  bool applies(const Situation& now) const { return now[crew].fury || now[crew].has_spoken; }
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskIfFighting, crew)

/// T13
struct AskHolders {
  static constexpr auto provides = has::sheet;

  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(AskHolders)

void stand_in(Play& play, const CrewTurn& step);
void stand_in(Play& play, const EndCard& step);

// volleys.cpp

/// A4, A25
struct AskReturnFire {
  static constexpr auto provides = has::applies | has::sheet;

  CrewId crew, target;
  Provocation provocation = Provocation::volley;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskReturnFire, crew, target, provocation)

/// A11, T8
struct AskWhoIsHit {
  static constexpr auto provides = has::sheet;

  Landing landing;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhoIsHit, landing)

/// A13
struct AskWhoIsNear {
  static constexpr auto provides = has::sheet;

  AimedShot aimed;
  int hits = 0;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhoIsNear, aimed, hits)

void stand_in(Play& play, const ReturnFire& step);
void stand_in(Play& play, const Backfire& step);

// fights.cpp

/// A15: a round, once any point-blank answers are over.
struct JoinBattle {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(JoinBattle)

/// A16
struct AskForRoom {
  static constexpr auto provides = has::sheet;

  FigureId loser, winner;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskForRoom, loser, winner)

/// A18, T8
struct AskBrawlLosses {
  static constexpr auto provides = has::sheet;

  Fighters attackers, defenders;
  Blows by_attackers, by_defenders;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskBrawlLosses, attackers, defenders, by_attackers, by_defenders)

// flights.cpp

/// A22, A33
struct AskWhoRuns {
  static constexpr auto provides = has::sheet;

  CrewId crew;
  int runners = 0;
  Nerve nerve = Nerve::some_run;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhoRuns, crew, runners, nerve)

/// A22
struct AskWhoLeaves {
  static constexpr auto provides = has::sheet;

  CrewId crew;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhoLeaves, crew)

/// A24, A34: where the result of a leaderless crew's roll depends on the table.
struct AskLeaderless {
  static constexpr auto provides = has::sheet;

  CrewId crew;
  Leaderless result = Leaderless::flee;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskLeaderless, crew, result)

void stand_in(Play& play, const Retreat& step);

}  // namespace grapeshot::ashore
