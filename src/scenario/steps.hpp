#pragma once

#include <boost/mp11/algorithm.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/sheet.hpp"
#include "scenario/placing.hpp"

// The scenario language's steps, which are written once for all games: a game's `Situation` converts to the `Position`
// that they read, and its `Play` to the `Stage` that they change. Each heading names the file that has their bodies.
namespace grapeshot {

struct Stage;
using StageSheet = Sheet<const Stage>;

// deployment.cpp

/// T24: a player sets out one force.
struct Deploy {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::reach | has::by_hand;
  SideId side;
  std::size_t force = 0;  ///< Among the lineup's.

  bool applies(const Position& now) const;
  SideIds asks(const auto& /*now*/) const { return {side}; }
  Prompt prompt(const Position& now, SideId asked) const;
  Result<Placing> plan(const Position& now, const Order& order) const;
  void answer(const Stage& stage, const Placing& placing) const;
  Preview preview(const Position& now, const Placing& placing) const;
  std::vector<Reach> reach(const Position& now, const Order& order) const;
  Order regular(const Position& now, SideId asked) const;
  void by_hand(const Stage& stage) const;
};
GRAPESHOT_FIELDS(Deploy, side, force)

/// Notes who deploys next, for the scene. With no force, deployment is over.
struct TurnToDeploy {
  std::optional<std::size_t> force;

  void run(const Stage& stage) const;
};
GRAPESHOT_FIELDS(TurnToDeploy, force)

// effects.cpp

GRAPESHOT_ENUM(EffectList, event, stunt, failed_stunt)

/// T28: the next effect of an event or a stunt. Each is a step of its own, since a hit may ask somebody a question.
struct RunEffects {
  EffectList list = EffectList::event;
  std::size_t index = 0;       ///< Of the event or the stunt.
  std::optional<FigureId> by;  ///< Who did the stunt.
  std::size_t next = 0;

  void run(const Stage& stage) const;
};
GRAPESHOT_FIELDS(RunEffects, list, index, by, next)

/// T20: the players at a real table say who is in the area.
struct AskWhoIsHit {
  static constexpr auto provides = has::sheet;
  std::string weapon;
  std::string area;
  std::optional<FigureId> by;

  StageSheet sheet(const Position& now) const;
};
GRAPESHOT_FIELDS(AskWhoIsHit, weapon, area, by)

/// Lets the game see whether it has been decided by what has just happened.
struct Settle {
  static void run(const Stage& stage);
};
GRAPESHOT_FIELDS(Settle)

/// Ends the game at once, whatever was to follow.
struct EndAtOnce {
  static constexpr auto provides = has::run | has::sheet;

  static void run(const Stage& stage);
  static StageSheet sheet(const Position& now);
};
GRAPESHOT_FIELDS(EndAtOnce)

// terrain_changes.cpp

/// T28: whatever cannot stay on the terrain as it now is goes to the nearest place where it can.
struct MakeWay {
  FigureIds swimmers;  ///< Before the change.

  void run(const Stage& stage) const;
};
GRAPESHOT_FIELDS(MakeWay, swimmers)

// events.cpp

struct TriggerQuestion {
  std::size_t event = 0;
  std::string text;
};
GRAPESHOT_FIELDS(TriggerQuestion, event, text)

/// T20: finds the events that wait only for figures to be somewhere, and has the players asked about them.
struct FindQuestions {
  static void run(const Stage& stage);
};
GRAPESHOT_FIELDS(FindQuestions)

/// It has the questions with it, since a seat's view lacks the events.
struct AskTriggers {
  static constexpr auto provides = has::sheet;
  std::vector<TriggerQuestion> questions;
  bool for_umpire = false;  ///< T26: the events are not known.

  StageSheet sheet(const Position& now) const;
};
GRAPESHOT_FIELDS(AskTriggers, questions, for_umpire)

// exits.cpp

/// T27: these figures of one side leave the table.
struct Leave {
  std::size_t objective = 0;
  FigureIds figures;

  void run(const Stage& stage) const;
};
GRAPESHOT_FIELDS(Leave, objective, figures)

// stunts.cpp

/// T29
struct TryStunt {
  std::size_t stunt = 0;
  FigureId figure;

  void run(const Stage& stage) const;
};
GRAPESHOT_FIELDS(TryStunt, stunt, figure)

/// T29: the `move` that a stunt allows.
struct Leap {
  static constexpr auto provides = has::applies | has::prompt | has::preview | has::reach | has::by_hand;
  SideId side;
  FigureId figure;
  Length length;

  bool applies(const Position& now) const;
  SideIds asks(const auto& /*now*/) const { return {side}; }
  Prompt prompt(const Position& now, SideId asked) const;
  Result<Point> plan(const Position& now, const Order& order) const;
  void answer(const Stage& stage, Point to) const;
  Preview preview(const Position& now, Point to) const;
  std::vector<Reach> reach(const Position& now, const Order& order) const;
  Order regular(const Position& now, SideId asked) const;
  void by_hand(const Stage& stage) const;
};
GRAPESHOT_FIELDS(Leap, side, figure, length)

/// A game's `Step` is this, of its own steps.
template <class... Own>
using WithScenarioSteps = std::variant<Own..., Deploy, TurnToDeploy, RunEffects, AskWhoIsHit, Settle, EndAtOnce,
                                       MakeWay, FindQuestions, AskTriggers, Leave, TryStunt, Leap>;
using ScenarioStep = WithScenarioSteps<>;

template <class Kind>
concept IsScenarioStep = boost::mp11::mp_contains<ScenarioStep, Kind>::value;

}  // namespace grapeshot
