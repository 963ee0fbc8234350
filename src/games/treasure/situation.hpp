#pragma once

#include "driver/situation.hpp"
#include "games/treasure/scenario_file.hpp"
#include "games/treasure/state.hpp"
#include "games/treasure/vocabulary.hpp"
#include "table/afloat.hpp"

namespace grapeshot::treasure {

using UnitIds = std::vector<GroupId>;

/// All that a scenario settles before play.
struct Fixed {
  ScenarioFile file;
  Terrain terrain;
  std::optional<Waters> waters;       ///< If there is a longboat.
  std::vector<DeckPlace> boat_seats;  ///< From the bow back.
  Board board;
  std::vector<std::string> unit_names;
  State start;
};

/// Lays the table of a file that has been checked, and sets out the units of the sides that play.
Result<Fixed> set_out(ScenarioFile file);

/// The game as it stands, to be read. Questions about where a unit is are only for one that is on the table.
struct Situation : SituationOf<Fixed, State> {
  using SituationOf::operator[];
  const Unit& operator[](GroupId id) const { return state.units[id.index()]; }

  const Distances& distances() const { return tables().distances; }
  const Profile& profile(GroupId unit) const { return tables().profiles[(*this)[unit].troops]; }
  SideId locals() const { return SideId{options().players}; }
  bool is_last_round() const { return state.progress.round == fixed.file.rounds; }
  Roller roller(SideId side) const { return side == locals() ? Roller{} : side; }
  /// Whoever is asked about a unit at a real table: its player, or for the locals the first.
  SideId player_for(GroupId unit) const { return roller((*this)[unit].side).value_or(SideId{}); }
  /// While a card is being played.
  const Activation& activation() const { return state.activation.value(); }
  /// Only in a scenario that has one.
  const Longboat& boat() const { return state.boat.value(); }

  /// The units on the table for which `test(id)` holds.
  template <class Check>
  UnitIds units_where(const Check& test) const {
    UnitIds found;
    for (std::size_t i = 0; i < state.units.size(); ++i) {
      if (state.units[i].on_table() && test(GroupId{i})) found.emplace_back(i);
    }
    return found;
  }
  UnitIds units_of(SideId side) const;
  UnitIds enemies_of(GroupId unit) const;
  /// I5: those that have not yet acted.
  UnitIds ready(SideId side) const;
  /// Those that the card being played could be spent on.
  UnitIds actors() const;
  /// What one of those has, or would have, to spend.
  int actions_left(GroupId unit) const;

  Points places_of(GroupId unit) const;
  Point centre_of(GroupId unit) const { return middle_of((*this)[unit].models); }
  /// Between their nearest models.
  Length range_between(GroupId a, GroupId b) const;
  std::optional<GroupId> nearest_of(const UnitIds& units, GroupId to) const;
  /// The unit's model that is nearest to a place.
  FigureId foremost(GroupId unit, Point to) const;

  bool is_water(Point at) const;
  /// I15: whether a unit on foot would be in the water at these places.
  bool is_wet(const Points& places) const;
  bool is_aboard(GroupId unit) const { return (*this)[(*this)[unit].models.front()].berth.has_value(); }
  bool is_wading(GroupId unit) const {
    if (const auto& told = (*this)[unit].told) return told->ground == Ground::water;
    return !is_aboard(unit) && is_wet(places_of(unit));
  }
  bool lies_in_water(const Marker& marker) const { return marker.told_wet ? *marker.told_wet : is_water(marker.at); }
  /// The units in the longboat, which are all of one team.
  UnitIds crew() const;

  /// Whether the players at a real table have said that one charged the other, and neither has moved since.
  bool said_to_touch(GroupId unit, GroupId other) const;
  bool in_contact_with(GroupId unit, GroupId other) const;
  /// I10: the enemies that it is engaged with.
  UnitIds foes_of(GroupId unit) const;
  bool is_engaged(GroupId unit) const { return !foes_of(unit).empty(); }

  /// The place among the markers of the one that it carries.
  std::optional<std::size_t> load_of(GroupId unit) const;
  using SituationOf::load_of;
  /// I18: with a pile, or with one of the scenario's things.
  bool is_laden(GroupId unit) const;
  /// T29: a unit attacks as one, so any model's stunt serves for all.
  int bonus_of(GroupId unit) const;
  /// I22: what that would score, or 0.
  int worth_carried(GroupId unit) const;

  const std::string& name(GroupId id) const { return fixed.unit_names[id.index()]; }
  const std::string& name(SideId id) const;
  std::string name(FigureId id) const;

  // These two are in tactics/.
  planning::Abilities abilities() const;
  void take_stock(planning::Ledger& ledger) const;

  operator Position() const;  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

/// Its models; then a lost figure for each that has been removed; then one for each unit, which an objective may name.
Census census_of(const Situation& now);

/// I22, and the scenario's objectives on top.
std::vector<Score> scores_in(const Situation& now);

}  // namespace grapeshot::treasure
