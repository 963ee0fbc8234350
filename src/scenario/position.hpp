#pragma once

#include <functional>
#include <optional>
#include <string>

#include "rules/form.hpp"
#include "scenario/objectives.hpp"

namespace grapeshot {

class Waters;

/// A game as it stands, as the scenario language reads it. Each game's `Situation` converts to one.
struct Position {
  const Setup& setup;
  const Progress& progress;
  const Terrain& terrain;
  Census census;
  std::function<std::string(FigureId)> name;
  /// Where the referee would set the figure down (T19), if anywhere.
  std::function<std::optional<Point>(FigureId, Point)> place_near;
  const Waters* waters = nullptr;  ///< If there are vessels.
  Points loot;                     ///< What the game's own rules give a force to make for.

  bool are_friends(SideId a, SideId b) const { return setup.lineup.teams.are_friends(a, b); }
  bool is_at_real_table() const { return progress.real_table.has_value(); }

  /// Those of the force, or aboard it if it is a vessel, that are on the table, or still to come.
  FigureIds figures_of(const Force& force, Whereabouts where) const;
  /// Those on the table whose centres are in it.
  FigureIds figures_in(const Area& area) const;
  /// T12: whether it touches an enemy that can fight.
  bool is_engaged(FigureId id) const;
  std::optional<std::size_t> load_of(FigureId id) const;
  /// T15, T27: its base, or the corner of its vessel that has reached the objective's goal, if either has.
  std::optional<Base> part_at_goal(FigureId id, const Objective& objective) const;
  Point middle_of(const FigureIds& figures) const;
  /// For a form at a real table.
  Picks picks_of(const FigureIds& figures) const;
};

}  // namespace grapeshot
