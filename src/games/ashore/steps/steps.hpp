#pragma once

#include <variant>

#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/moving.hpp"
#include "games/ashore/resolve/bout.hpp"
#include "rules/sheet.hpp"
#include "scenario/steps.hpp"

// Every kind of pending work, in the rulebook's order. Each heading names the file that has their bodies.
namespace grapeshot::ashore {

struct Play;

// deck.cpp

struct BeginGame {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

/// A1, A2: a crew's card, or the joker that ends the round.
struct TurnUpCard {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(TurnUpCard)

/// T13: as a round or the game ends, sides score for the areas that they hold.
struct CountAreas {
  static constexpr auto provides = has::run | has::sheet;

  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(CountAreas)

/// A5: the active crew's one roll for all its moves on this card.
struct RollMove {
  static constexpr auto provides = has::applies | has::run;

  static bool applies(const Situation& now);
  static void run(Play& play);
};
GRAPESHOT_FIELDS(RollMove)

/// A3: the fights that are left, and then all that is settled as a card ends.
struct EndCard {
  static constexpr auto provides = has::applies | has::run | has::events_first;

  static bool applies(const Situation& now);
  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndCard)

// crew_turn.cpp, and a file for each of its orders (crew_turn.hpp)

struct Speech {
  std::string text;
  FigureId target;
  March charge;  ///< The Character's; empty if he is fighting already.
};

/// A3: the active crew's orders.
struct CrewTurn {
  static constexpr auto provides = has::applies | has::prompt | has::only_answer | has::preview | has::explain |
                                   has::reach | has::sheet | has::stunts;

  /// `monostate` ends the card.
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
  static Sheet<Play> sheet(const Situation& now);
  static FigureIds free_to_move(const Situation& now, SideId side);
  static Preview preview_stunt(const Situation& now, FigureId id);
  static void try_stunt(Play& play, const TryStunt& attempt);
};
GRAPESHOT_FIELDS(CrewTurn)

// return_fire.cpp

GRAPESHOT_ENUM(Provocation, volley, charge, chit, passing)

/// A4, A25: a crew may shoot back when it is shot at or charged, and a Character when a chit says so.
struct ReturnFire {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::question | has::sheet;
  static constexpr std::string_view question = "return_fire";

  CrewId crew;
  CrewId target;
  Provocation provocation = Provocation::volley;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& now) const { return {now[crew].side}; }
  Prompt prompt(const Situation& now, SideId side) const;
  Result<Volley> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const Volley& volley) const;
  Preview preview(const Situation& now, const Volley& volley) const;
  Order regular(const Situation& now, SideId side) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(ReturnFire, crew, target, provocation)

/// A4: a crew may shoot at the active crew as the card ends, attacked or not. It has a standing order of its own.
struct PassingFire : ReturnFire {
  static constexpr std::string_view question = "passing_fire";
};
GRAPESHOT_FIELDS(PassingFire, crew, target, provocation)

// hits.cpp

/// A10, A11: rolls a volley's dice.
struct Fire {
  Volley volley;
  bool draws_answer = false;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Fire, volley, draws_answer)

/// A11, T8: a volley's results fall on the dogs nearest the shooters.
struct TakeHits {
  static constexpr auto provides = has::run | has::sheet;

  RolledVolley landing;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(TakeHits, landing)

/// A13: a grenade bursts on its thrower and those near him.
struct Backfire {
  static constexpr auto provides = has::run | has::sheet;

  AimedShot aimed;
  int hits = 0;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(Backfire, aimed, hits)

// fighting.cpp

/// A4, A15: point-blank answers, then a round of the fight that these attackers are still in.
struct StartFight {
  FigureIds attackers;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(StartFight, attackers)

/// A15: at a real table, a round of the fight that the players have described, once any point-blank answers are over.
struct JoinBattle {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(JoinBattle)

/// A21, A22: a counter-attack, if there is one, and otherwise the fight is left as it stands.
struct EndRound {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(EndRound)

// bouts.cpp

/// A16: two Characters.
struct Duel {
  static constexpr auto provides = has::applies | has::run;

  Fighter a, b;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Duel, a, b)

/// A16: the loser of a duel steps back if he has room, and the winner follows.
struct GiveGround {
  static constexpr auto provides = has::run | has::sheet;

  FigureId loser, winner;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(GiveGround, loser, winner)

/// A17: a Character against dogs.
struct HeroFight {
  static constexpr auto provides = has::applies | has::run;

  Fighter hero;
  Fighters dogs;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(HeroFight, hero, dogs)

/// A18: dogs against dogs.
struct Brawl {
  Fighters attackers, defenders;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Brawl, attackers, defenders)

/// A18, T8: a brawl's blows fall on the dogs nearest the enemy.
struct TakeBrawlLosses {
  static constexpr auto provides = has::run | has::sheet;

  Fighters attackers, defenders;
  Blows by_attackers, by_defenders;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(TakeBrawlLosses, attackers, defenders, by_attackers, by_defenders)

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

/// A21: the players at a real table say whether a crew is still in the fight for which it had its speech.
struct AskIfFighting {
  static constexpr auto provides = has::applies | has::sheet;

  CrewId crew;

  bool applies(const Situation& now) const { return now[crew].fury || now[crew].has_spoken; }
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskIfFighting, crew)

// nerve.cpp

/// A21, A22: the side that lost more in a round loses its Fury, and tests its nerve.
struct CountLosses {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(CountLosses)

/// A22, A23: the first of these crews of one side tests, if its Character is present, and its result modifies the tests
/// of the rest.
struct TestNerve {
  static constexpr auto provides = has::run | has::sheet;

  std::vector<CrewId> crews;
  SideId winner;
  bool saw_panic = false;
  bool saw_counter_attack = false;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(TestNerve, crews, winner, saw_panic, saw_counter_attack)

/// A22, A33: so many of the dogs run.
struct Scatter {
  static constexpr auto provides = has::run | has::sheet;

  CrewId crew;
  int runners = 0;
  Nerve nerve = Nerve::some_run;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(Scatter, crew, runners, nerve)

/// A22: a whole crew retreats, and may stop on reaching cover.
struct Retreat {
  static constexpr auto provides =
      has::applies | has::prompt | has::only_answer | has::preview | has::question | has::by_hand;
  static constexpr std::string_view question = "halt_in_cover";

  CrewId crew;
  Length length;

  bool applies(const Situation& now) const { return now.is_on_table(crew) && !now.state.progress.ending; }
  SideIds asks(const Situation& now) const { return {now[crew].side}; }
  std::optional<Order> only_answer(const Situation& now) const;
  Prompt prompt(const Situation& now, SideId side) const;
  Result<March> plan(const Situation& now, const Order& order) const;
  void answer(Play& play, const March& march) const;
  static Preview preview(const Situation& now, const March& march);
  static Order regular(const Situation& /*now*/, SideId /*side*/) { return {.verb = verb::halt}; }
  void by_hand(Play& play) const;
};
GRAPESHOT_FIELDS(Retreat, crew, length)

/// A22: a panicked crew rolls to rally as its card begins.
struct Rally {
  static constexpr auto provides = has::applies | has::run;

  CrewId crew;

  bool applies(const Situation& now) const { return now.is_on_table(crew); }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Rally, crew)

/// A22: one that does not rally runs for the edge.
struct RunInPanic {
  static constexpr auto provides = has::applies | has::run;

  CrewId crew;

  bool applies(const Situation& now) const { return now.is_on_table(crew); }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(RunInPanic, crew)

/// A22: the players at a real table say who has run off it.
struct AskWhoLeaves {
  static constexpr auto provides = has::sheet;

  CrewId crew;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskWhoLeaves, crew)

// leaderless.cpp

/// A24: a leaderless crew rolls for what it does.
struct WithoutCharacter {
  static constexpr auto provides = has::applies | has::run;

  CrewId crew;

  bool applies(const Situation& now) const { return now[crew].mood == Mood::leaderless; }
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(WithoutCharacter, crew)

/// A24: finds the dog who takes over, or the crew to merge with. At a real table it also asks who is cornered in
/// flight (A34), which a full game learns from the routes as they run.
struct SettleLeaderless {
  static constexpr auto provides = has::run | has::sheet;

  CrewId crew;
  Leaderless result = Leaderless::flee;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(SettleLeaderless, crew, result)

// chits.cpp

/// A25: a Character has been hit.
struct DrawChit {
  FigureId character;
  CrewId dealt_by;
  FigureIds opponents;           ///< If it was dealt in a fight.
  std::optional<Weapon> weapon;  ///< If it was not.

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

using Step =
    WithScenarioSteps<BeginGame, TurnUpCard, CountAreas, RollMove, EndCard, CrewTurn, ReturnFire, Fire, TakeHits,
                      Backfire, StartFight, JoinBattle, EndRound, Duel, GiveGround, HeroFight, Brawl, TakeBrawlLosses,
                      Vote, RollVerdict, AskIfFighting, CountLosses, TestNerve, Scatter, Retreat, RunInPanic,
                      AskWhoLeaves, WithoutCharacter, SettleLeaderless, DrawChit, RollMortalWounds, PassingFire, Rally>;

}  // namespace grapeshot::ashore
