#pragma once

#include "games/morvalistan/measure/pairing.hpp"
#include "games/morvalistan/steps/orders.hpp"
#include "protocol/preview.hpp"
#include "scenario/steps.hpp"

// Every kind of pending work, in the order of a turn (C4). Each heading names the file that has their bodies.
namespace grapeshot::morvalistan {

struct Play;

// turn.cpp

struct BeginGame {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(BeginGame)

struct Initiative {
  static constexpr auto provides = has::run | has::events_first;
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Initiative)

struct BeginPhase {
  static constexpr auto provides = has::run | has::events_first;
  Phase phase = Phase::moving;
  std::optional<SideId> side;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(BeginPhase, phase, side)

struct EndTurn {
  static constexpr auto provides = has::run | has::sheet | has::events_first;

  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(EndTurn)

struct DeclareResult {
  static constexpr auto provides = has::run | has::sheet;

  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(DeclareResult)

/// A real table is first asked about the rescued, if there are any.
void declare_result(Play& play);

// anarchist.cpp

/// C20: the card takes effect, and its holder says whom the anarchist replaces.
struct PlayAnarchist {
  static constexpr auto provides = has::applies | has::prompt | has::only_answer | has::sheet;
  static constexpr std::string_view card = "anarchist";

  SideId side;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& /*now*/) const { return {side}; }
  static Prompt prompt(const Situation& now, SideId asked);
  static std::optional<Order> only_answer(const Situation& now);
  static Result<FigureId> plan(const Situation& now, const Order& order);
  void answer(Play& play, FigureId victim) const;
  static Order regular(const Situation& now, SideId asked);
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(PlayAnarchist, side)

// choose_move.cpp

/// One order of a faction's move.
struct ChooseMove {
  static constexpr auto provides =
      has::applies | has::prompt | has::only_answer | has::preview | has::reach | has::sheet | has::stunts;

  SideId side;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& /*now*/) const { return {side}; }
  static Prompt prompt(const Situation& now, SideId asked);
  std::optional<Order> only_answer(const Situation& now) const;
  static Result<MovePlan> plan(const Situation& now, const Order& order);
  static Preview preview(const Situation& now, const MovePlan& plan);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  void answer(Play& play, const MovePlan& plan) const;
  static Order regular(const Situation& now, SideId asked);
  Sheet<Play> sheet(const Situation& now) const;
  static FigureIds free_to_move(const Situation& now, SideId asked);
  static Preview preview_stunt(const Situation& now, FigureId id);
  void try_stunt(Play& play, const TryStunt& attempt) const;
};
GRAPESHOT_FIELDS(ChooseMove, side)

// marching.cpp

/// C38: those who have somewhere to go, and no new order.
struct KeepGoing {
  SideId side;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(KeepGoing, side)

// captives.cpp

/// C26
struct TryEscapes {
  static constexpr auto provides = has::run | has::by_hand;

  SideId side;

  void run(Play& play) const;
  void by_hand(Play& play) const;
};
GRAPESHOT_FIELDS(TryEscapes, side)

/// C26, C40: the players at a real table count the escorts of one group of captives at a time.
struct AskEscorts {
  static constexpr auto provides = has::applies | has::sheet;

  SideId side;
  FigureIds checked;

  bool applies(const Situation& now) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskEscorts, side, checked)

// country_folk.cpp

/// C26, C32: escapers and herds.
struct MoveCountryFolk {
  static constexpr auto provides = has::run | has::by_hand;

  static void run(Play& play);
  static void by_hand(Play& play);
};
GRAPESHOT_FIELDS(MoveCountryFolk)

/// C26, C40: escapers run on while a captor is near.
struct MoveEscapers {
  static constexpr auto provides = has::run | has::sheet;

  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(MoveEscapers)

// choose_shot.cpp

/// One order of a faction's shooting.
struct ChooseShot {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::explain | has::reach | has::sheet;

  SideId side;

  bool applies(const Situation& now) const;
  SideIds asks(const Situation& /*now*/) const { return {side}; }
  static Prompt prompt(const Situation& now, SideId asked);
  static Result<ShotPlan> plan(const Situation& now, const Order& order);
  static Preview preview(const Situation& now, const ShotPlan& plan);
  static std::vector<SightLine> explain(const Situation& now, const Order& order);
  static std::vector<Reach> reach(const Situation& now, const Order& order);
  void answer(Play& play, const ShotPlan& plan) const;
  static Order regular(const Situation& now, SideId asked);
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(ChooseShot, side)

// small_arms.cpp

/// C6-C8: one figure's next shot.
struct Shoot {
  FigureId shooter;
  std::optional<FigureId> named;
  Health was = Health::unhurt;  ///< How the named target was when the order was given.
  std::optional<ReportedShot> told;
  std::optional<int> face;  ///< T22: his die to hit, if it was rolled with the rest of the volley's.

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Shoot, shooter, named, was, told, face)

// wounds.cpp

/// Where a hit came from.
struct Blow {
  std::string cause;  ///< Its key among the words for weapons.
  std::optional<SideId> side;
  std::optional<FigureId> attacker;
  std::optional<int> arm;  ///< The attacker's firearm, blade or gun: at most one of these.
  std::optional<int> blade;
  std::optional<ItemId> gun;
  bool in_melee = false;
};
GRAPESHOT_FIELDS(Blow, cause, side, attacker, arm, blade, gun, in_melee)

/// C7: the damage of a hit that needs no roll of its own to strike.
struct Strike {
  FigureId victim;
  int strength = 0;
  Blow blow;
  int hits = 1;  ///< They are rolled one at a time.
  bool shieldable = false;

  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Strike, victim, strength, blow, hits, shieldable)

// fate.cpp

/// C18, C19: a player character who is badly hit spends lucky stars, or rolls for fate.
struct TryFate {
  static constexpr auto provides = has::applies | has::prompt | has::only_answer | has::preview | has::question;
  static constexpr std::string_view question = "stars";

  FigureId victim;
  Health hit = Health::dead;
  Blow blow;

  Peril peril(const Situation& now) const;
  bool applies(const Situation& now) const { return now[victim].is_alive(); }
  SideIds asks(const Situation& now) const { return {now[victim].side}; }
  Prompt prompt(const Situation& now, SideId asked) const;
  std::optional<Order> only_answer(const Situation& now) const;
  /// Whether he spends the stars.
  Result<bool> plan(const Situation& now, const Order& order) const;
  Preview preview(const Situation& now, bool spends) const;
  void answer(Play& play, bool spends) const;
  static Order regular(const Situation& now, SideId asked);
};
GRAPESHOT_FIELDS(TryFate, victim, hit, blow)

// melee.cpp

struct Melee {
  static constexpr auto provides = has::run | has::sheet;

  static void run(Play& play);
  static Sheet<Play> sheet(const Situation& now);
};
GRAPESHOT_FIELDS(Melee)

/// The rest of the melee at a real table, where the players name one pair at a time.
struct AskPairs {
  static constexpr auto provides = has::sheet;

  FigureIds fought;

  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(AskPairs, fought)

/// C12, C25: one round between one pair.
struct Bout {
  static constexpr auto provides = has::applies | has::run;

  Pair pair;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
};
GRAPESHOT_FIELDS(Bout, pair)

// tasks.cpp

struct DoTasks {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(DoTasks)

// buildings.cpp

/// C31
struct Burn {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(Burn)

/// C45: a ruined building falls on whoever and whatever is inside.
struct Collapse {
  static constexpr auto provides = has::run | has::sheet;

  BuildingId building;

  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(Collapse, building)

// morale.cpp

/// C14, C15
struct TestMorale {
  static void run(Play& play);
};
GRAPESHOT_FIELDS(TestMorale)

/// C14: one row's test.
struct TestRow {
  static constexpr auto provides = has::applies | has::run | has::sheet;

  RowId row;

  bool applies(const Situation& now) const;
  void run(Play& play) const;
  Sheet<Play> sheet(const Situation& now) const;
};
GRAPESHOT_FIELDS(TestRow, row)

using Step =
    WithScenarioSteps<BeginGame, Initiative, BeginPhase, EndTurn, PlayAnarchist, ChooseMove, KeepGoing, TryEscapes,
                      AskEscorts, MoveCountryFolk, MoveEscapers, ChooseShot, Shoot, Strike, TryFate, Melee, AskPairs,
                      Bout, DoTasks, Burn, Collapse, TestMorale, TestRow, DeclareResult>;

}  // namespace grapeshot::morvalistan
