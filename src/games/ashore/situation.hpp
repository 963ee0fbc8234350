#pragma once

#include "driver/situation.hpp"
#include "games/ashore/scenario_file.hpp"
#include "games/ashore/state.hpp"
#include "games/ashore/tactics/attack_values.hpp"
#include "games/ashore/vocabulary.hpp"

namespace grapeshot::ashore {

/// All that a scenario settles before play.
struct Fixed {
  ScenarioFile file;
  Terrain terrain;
  Board board;
  State start;
  AttackValues attack_values;
};

/// The game as it stands, to be read.
struct Situation : SituationOf<Fixed, State> {
  using SituationOf::operator[];
  const Crew& operator[](CrewId id) const { return state.crews[id.index()]; }
  const Crew& crew_of(FigureId id) const { return (*this)[(*this)[id].crew]; }
  CrewId active() const { return state.active.value_or(CrewId{}); }
  SideId active_side() const { return (*this)[active()].side; }

  bool is_character(FigureId id) const { return crew_of(id).character == id; }
  /// On the table and conscious.
  bool is_up(FigureId id) const {
    return (*this)[id].stands() && (!is_character(id) || crew_of(id).wounds.unconscious_through == 0);
  }

  /// Those on the table.
  FigureIds members(CrewId crew) const;
  FigureIds members_up(CrewId crew) const;
  bool is_on_table(CrewId crew) const;
  FigureIds dogs(CrewId crew) const;
  /// Those with a figure still in play.
  std::vector<CrewId> enemy_crews(SideId side) const;

  std::string name(FigureId id) const;
  const std::string& name(SideId id) const { return fixed.file.sides[id.index()].name; }
  const std::string& name(CrewId id) const { return fixed.file.crews[id.index()].name; }

  // These two are in tactics/.
  planning::Abilities abilities() const;
  void take_stock(planning::Ledger& ledger) const;

  operator Position() const;  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// The game has ended, or only one team is left unbeaten (A28).
bool is_decided(const Situation& now);
Census census_of(const Situation& now);

}  // namespace grapeshot::ashore
