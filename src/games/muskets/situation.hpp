#pragma once

#include "driver/situation.hpp"
#include "games/muskets/scenario_file.hpp"
#include "games/muskets/state.hpp"
#include "games/muskets/tactics/map_analysis.hpp"
#include "games/muskets/vocabulary.hpp"
#include "kit/orders.hpp"
#include "rules/sight.hpp"
#include "table/afloat.hpp"

namespace grapeshot::muskets {

/// All that a scenario settles before play.
struct Fixed {
  ScenarioFile file;
  Terrain terrain;
  std::optional<Waters> waters;  ///< If there are boats.
  Board board;
  State start;
  std::vector<std::string> names;
  std::shared_ptr<const MapAnalysis> map_analysis;
};

/// The game as it stands, to be read.
struct Situation : SituationOf<Fixed, State> {
  using SituationOf::operator[];
  const Boat& operator[](VesselId id) const { return state.boats[id.index()]; }

  RulesInForce rules() const { return {options(), tables()}; }
  SideId active() const { return state.turn.value_or(SideId{}); }
  /// The same game in a position that it might come to.
  Situation with(const State& other) const { return {{fixed, other, seats, directive}}; }

  /// T23: there are always two.
  SideId other_team(SideId side) const;
  /// The sides of a team.
  SideIds team_mates(SideId side) const;
  /// Those on the table.
  VesselIds boats() const {
    return those(ids_below<VesselId>(state.boats.size()), [&](VesselId id) { return !(*this)[id].away; });
  }
  FigureIds aboard(VesselId boat) const;
  /// M7: whether it would be within the short distance of a leader of its side, other than itself, on this base.
  bool is_led(FigureId id, const Base& base) const;
  /// M5
  bool has_used_attack(FigureId id) const { return (*this)[id].has_attacked && options().attack_once_per_turn; }
  /// M15
  bool can_rally(FigureId id) const;

  const std::string& name(FigureId id) const {
    const std::size_t listed = fixed.names.size();
    return id.index() < listed ? fixed.names[id.index()] : state.newcomers[id.index() - listed];
  }
  const std::string& name(GroupId id) const { return fixed.file.squads[id.index()].name; }
  const std::string& name(VesselId id) const { return fixed.file.boats[id.index()].name; }
  const std::string& name(SideId id) const { return fixed.file.sides[id.index()].name; }

  // These two are in tactics/.
  planning::Abilities abilities() const;
  void take_stock(planning::Ledger& ledger) const;

  operator Position() const;  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// M16 counts the whole of a side's team. This is all the figures that it has had so far, the lost and the
/// referee's newcomers among them.
int strength_of(const Situation& now, SideId side);
/// M16: how many figures a side must lose to be beaten.
int breaking_point(const Situation& now, SideId side);
int losses_of(const Situation& now, SideId side);
inline int losses_to_go(const Situation& now, SideId side) { return breaking_point(now, side) - losses_of(now, side); }
bool is_beaten(const Situation& now, SideId side);
Census census_of(const Situation& now);
Scene scene_of(const Situation& now);
Sight sight_of(const Situation& now, FigureId id);

}  // namespace grapeshot::muskets
