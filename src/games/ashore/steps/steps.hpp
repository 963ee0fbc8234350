#pragma once

#include <variant>

#include "games/ashore/assistant/sheets.hpp"
#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/moving.hpp"
#include "games/ashore/resolve/bout.hpp"

// Every kind of pending work, in the rulebook's order. Each heading names the file that has their bodies.
namespace grapeshot::ashore {

struct Play;

// deck.cpp

/// A26, and the first round.
struct BeginGame {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

/// A1, A2
struct TurnUpCard {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(TurnUpCard)

/// A5
struct RollMove {
  static constexpr auto provides = has::applies | has::run;

  static bool applies(const Situation& now);
  static void run(Play& play);
};
GRAPESHOT_FIELDS(RollMove)

/// A3: the fights that are left, and then all that is settled as a card ends.
struct EndCard {
  static constexpr auto provides = has::applies | has::run | has::by_hand;

  static bool applies(const Situation& now);
  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndCard)

// turn.cpp, with show/turn_offers.cpp and show/previews.cpp

struct Speech {
  std::string text;
  FigureId target;
  March charge;  ///< The Character's; empty if he is fighting already.
};

/// A3: the active crew's orders.
struct CrewTurn {
  static constexpr auto provides =
      has::applies | has::prompt | has::only_answer | has::preview | has::explain | has::reach | has::by_hand;

  using Plan = std::variant<std::monostate, March, Volley, Speech, Fight>;

  static bool applies(const Situation& now);
  static SideIds asks(const Situation& now) { return {now.active_side()}; }
  static std::optional<Order> only_answer(const Situation& now);
  static Prompt prompt(const Situation& now, SideId side);
  static Result<Plan> plan(const Situation& now, const Order& order);
  static void answer(Play& play, const Plan& plan);
  static Preview preview(const Situation& now, const Plan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  static Order regular(const Situation& now, SideId side);
};
GRAPESHOT_FIELDS(CrewTurn)

// return_fire.cpp

/// A4, and A25's shot back.
struct ReturnFire {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::question | has::by_hand;
  static constexpr std::string_view question = "return_fire";

  CrewId crew;
  CrewId target;
  Provocation provocation = Provocation::volley;

  bool is_allowed(const Situation& now) const;
  bool applies(const Situation& now) const;
  SideIds asks(const Situation& now) const { return {now[crew].side}; }
  Prompt prompt(const Situation& now, SideId side) const;
  Result<Volley> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const Volley& volley) const;
  static Preview preview(const Situation& now, const Volley& volley);
  Order regular(const Situation& now, SideId side) const;
};
GRAPESHOT_FIELDS(ReturnFire, crew, target, provocation)

// shooting.cpp

/// A10, A11
struct Fire {
  Volley volley;
  bool draws_answer = false;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Fire, volley, draws_answer)

/// A13
struct Backfire {
  static constexpr auto provides = has::run | has::by_hand;

  AimedShot aimed;
  int hits = 0;

  void run(Play& play) const;
  /// Nearest first.
  void burst_on(Play& play, const FigureIds& victims) const;
};
GRAPESHOT_FIELDS(Backfire, aimed, hits)

// fighting.cpp

/// A4, A15: point-blank answers, then a round of the fight that these attackers are still in.
struct StartFight {
  FigureIds attackers;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(StartFight, attackers)

/// A16
struct Duel {
  static constexpr auto provides = has::applies | has::run;

  Fighter a, b;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Duel, a, b)

/// A17
struct HeroFight {
  static constexpr auto provides = has::applies | has::run;

  Fighter hero;
  Fighters dogs;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(HeroFight, hero, dogs)

/// A18
struct Brawl {
  Fighters attackers, defenders;

  void run(Play& play) const;
  void take_losses(Play& play, Blows by_attackers, Blows by_defenders) const;
};
GRAPESHOT_FIELDS(Brawl, attackers, defenders)

// fury.cpp

struct Ballot {
  SideId side;
  bool cast = false;
  Verdict verdict = Verdict::fury;
};
GRAPESHOT_FIELDS(Ballot, side, cast, verdict)

/// A20: the other people judge the speech, in secret.
struct Vote {
  static constexpr auto provides = has::applies | has::prompt | has::conceal;

  FigureId target;
  std::string speech;
  std::vector<Ballot> ballots;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& now) const;
  Prompt prompt(const Situation& now, SideId side) const;
  static Result<Ballot> plan(const Situation& now, const Order& order);
  void answer(Play& play, const Ballot& ballot) const;
  static Order regular(const Situation& now, SideId side);
  void conceal(std::optional<SideId> viewer);
};
GRAPESHOT_FIELDS(Vote, target, speech, ballots)

/// A20: a die judges it instead.
struct RollVerdict {
  FigureId target;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(RollVerdict, target)

// nerve.cpp

/// A21, A22
struct CountLosses {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(CountLosses)

/// A22, A23: the first of these crews tests, and passes on its example.
struct TestNerve {
  std::vector<CrewId> crews;
  SideId winner;
  bool saw_panic = false;
  bool saw_counter_attack = false;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(TestNerve, crews, winner, saw_panic, saw_counter_attack)

/// A22: a whole crew retreats, and may stop on reaching cover.
struct Retreat {
  static constexpr auto provides =
      has::applies | has::prompt | has::only_answer | has::preview | has::question | has::by_hand;
  static constexpr std::string_view question = "halt_in_cover";

  CrewId crew;
  Length length;

  bool applies(const Situation& now) const { return !now.members(crew).empty() && !now.state.progress.ending; }
  SideIds asks(const Situation& now) const { return {now[crew].side}; }
  std::optional<Order> only_answer(const Situation& now) const;
  Prompt prompt(const Situation& now, SideId side) const;
  Result<March> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const March& march) const;
  static Preview preview(const Situation& now, const March& march);
  static Order regular(const Situation& /*now*/, SideId /*side*/) { return {.verb = verb::halt}; }
};
GRAPESHOT_FIELDS(Retreat, crew, length)

/// A22: a panicked crew runs.
struct RunInPanic {
  static constexpr auto provides = has::applies | has::run;

  CrewId crew;

  bool applies(const Situation& now) const { return !now.members(crew).empty(); }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(RunInPanic, crew)

/// A21, A22: a counter-attack, if there is one, and otherwise the fight is left as it stands.
struct EndRound {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndRound)

// leaderless.cpp

/// A24
struct WithoutCharacter {
  static constexpr auto provides = has::applies | has::run;

  CrewId crew;

  bool applies(const Situation& now) const { return now[crew].mood == Mood::leaderless; }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(WithoutCharacter, crew)

// chits.cpp

/// A25
struct DrawChit {
  static constexpr auto provides = has::applies | has::run;

  FigureId character;
  CrewId dealt_by;
  FigureIds opponents;           ///< If it was dealt in a fight.
  std::optional<Weapon> weapon;  ///< If it was not.

  bool applies(const Situation& now) const { return now[character].stands(); }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(DrawChit, character, dealt_by, opponents, weapon)

/// A25: as the active crew's card begins.
struct RollMortalWounds {
  static constexpr auto provides = has::applies | has::run;

  static bool applies(const Situation& now) { return now[now.active()].wounds.mortal > 0; }
  static void run(Play& play);
};
GRAPESHOT_FIELDS(RollMortalWounds)

using Step = std::variant<BeginGame, TurnUpCard, RollMove, EndCard, CrewTurn, ReturnFire, Fire, Backfire, StartFight,
                          Duel, HeroFight, Brawl, Vote, RollVerdict, CountLosses, TestNerve, Retreat, RunInPanic,
                          EndRound, WithoutCharacter, DrawChit, RollMortalWounds, AskCrewTurn, AskIfFighting,
                          AskHolders, AskReturnFire, AskWhoIsHit, AskWhoIsNear, JoinBattle, AskForRoom, AskBrawlLosses,
                          AskWhoRuns, AskWhoLeaves, AskLeaderless>;

}  // namespace grapeshot::ashore
