#pragma once

#include <memory>
#include <optional>
#include <string>

#include "chance/dice.hpp"
#include "rules/journal.hpp"
#include "scenario/steps.hpp"

namespace grapeshot {

/// All that the scenario language does to a game's figures. Each game has one, in its steps/forces.cpp.
class Forces {
 public:
  virtual ~Forces() = default;

  virtual Position position() const = 0;
  virtual void then(ScenarioStep step) = 0;

  /// T24, T25: puts them there, bringing on any that are still to come. With no vessel, they stand on the ground.
  virtual void set_out(const Placing& placing) = 0;
  /// To a place that `Position::place_near` has given.
  virtual void move(FigureId id, Point to) = 0;
  /// T27: they have left the table, and carry none of the scenario's things.
  virtual void take_off(const FigureIds& figures) = 0;
  /// T27: with nobody aboard.
  virtual void take_off(VesselId /*vessel*/) {}
  /// T28: one hit on each, of one of the lineup's weapons. `by` did the stunt that deals it.
  virtual void hit(const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) = 0;
  /// Drops all pending work, and announces the outcome.
  virtual void end_game() = 0;

  /// Whatever must be settled before anybody deploys.
  virtual void muster() {}
  /// After any of the above, when no other step has been added.
  virtual void settle() {}
  /// An event has put the thing on the ground.
  virtual void lay_down(std::size_t /*thing*/) {}
};

/// A game as the scenario language's steps change it.
struct Stage {
  using Situation = Position;

  const Setup& setup;
  Progress& progress;
  Dice& dice;
  Journal& journal;
  std::shared_ptr<Forces> forces;

  Position now() const { return forces->position(); }
  void then(ScenarioStep step) const { forces->then(std::move(step)); }
};

/// deployment.cpp. Adds the steps that come before a game's first.
void begin_deployment(const Stage& stage);

/// events.cpp. Sees what has come of the position: things that are picked up, figures that leave, and the next event
/// that is due. For the last two it adds a step.
void watch(const Stage& stage);

/// events.cpp. Whatever its trigger says.
void set_off(const Stage& stage, std::size_t event);

/// things.cpp. T14, T15, for a game whose moves do not handle things.
void handle_things(const Stage& stage, const Position& now);

/// things.cpp. Its bearer drops it, unless he has brought it where it is wanted.
void put_down(const Stage& stage, const Position& now, std::size_t thing);

/// exits.cpp. Adds a step for the figures that have reached an exit. False if there are none.
bool find_leavers(const Stage& stage, const Position& now);

/// exits.cpp. T27: these have been set down, and have not walked to where they are.
void let_linger(const Stage& stage, const Position& now, const FigureIds& figures);

/// arrivals.cpp. T25
void bring_on(const Stage& stage, const std::string& force, const std::optional<std::string>& area);

/// terrain_changes.cpp. The driver lays the new terrain once the present step is over.
void change_terrain(const Stage& stage, const TerrainChange& change);

}  // namespace grapeshot
