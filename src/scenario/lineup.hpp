#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "protocol/campaign.hpp"
#include "table/length.hpp"

namespace grapeshot {

/// T23: who is on whose side. A team goes by the id of its first side.
class Teams {
 public:
  void join(SideId side, SideId team) { first_.at(side.index()) = static_cast<std::uint8_t>(team.index()); }

  SideId of(SideId side) const { return SideId{first_[side.index()]}; }
  bool are_friends(SideId a, SideId b) const { return first_[a.index()] == first_[b.index()]; }

  /// How many teams these sides are of.
  std::size_t count(const SideIds& sides) const {
    std::bitset<most_sides> teams;
    for (const SideId side : sides) teams.set(of(side).index());
    return teams.count();
  }

  /// With any that a game's rules play.
  static constexpr std::size_t most_sides = 8;

 private:
  std::array<std::uint8_t, most_sides> first_{0, 1, 2, 3, 4, 5, 6, 7};
};

/// An entry of a game's crews, squads, forces, units, vessels or boats. Several may share a name.
struct Force {
  std::string name;
  std::string field;  ///< Such as `crews[1]`.
  std::optional<std::string> side;
  std::optional<std::string> deploy;
  bool reserve = false;            ///< By its own key, or by its vessel's.
  std::optional<GroupId> group;    ///< It is these figures,
  std::optional<VesselId> vessel;  ///< or else this vessel, with those aboard.
  std::optional<VesselId> aboard;  ///< The vessel that its figures begin on.
};

/// What the scenario language must know of a game's own part of a scenario. The game fills in the first few members,
/// and `complete_lineup` the rest.
struct Lineup {
  std::vector<Force> forces;
  std::vector<std::string> figures;  ///< The names that an objective or an event may give a figure.
  std::vector<std::string> weapons;  ///< Those that an effect may `hit` with.
  std::vector<std::string> markers;  ///< Those of the `things` that the game has its own rules for.
  std::vector<CastMember> cast;
  std::size_t seats = 0;       ///< The first so many sides play. 0 for all.
  Length spread = 6_in;        ///< How far from its first figure a force may be set out.
  bool acts_as_one = false;    ///< A force's figures never part.
  bool handles_things = true;  ///< The game's own moves pick things up and carry them off.

  Teams teams;
  std::vector<SideIds> takers;  ///< By thing: who picks it up for an event's sake, with no objective for it.
  bool is_watched = false;      ///< Something may come of a position with nobody giving an order.
  bool has_secrets = false;
  bool needs_reports = false;  ///< T20: some event turns on where figures are.

  /// Adds an entry of the list, which has the keys `deploy` and `reserve`.
  template <class Entry>
  Force& add(std::string_view list, std::size_t index, std::string name, const Entry& entry) {
    return forces.emplace_back(Force{std::move(name), std::string{list} + "[" + std::to_string(index) + "]", entry.side,
                                     entry.deploy, entry.reserve.value_or(false)});
  }

  /// Adds the keys of one of the game's tables.
  template <class Table>
  void add_weapons(const Table& table) {
    for (const auto key : table.keys()) weapons.emplace_back(name_of(key));
  }

  std::optional<VesselId> vessel_named(const std::optional<std::string>& name) const {
    const auto found = std::ranges::find_if(forces, [&](const Force& it) { return it.vessel && it.name == name; });
    return found == forces.end() ? std::nullopt : found->vessel;
  }

  /// T24: how many of its side's forces deploy before this one.
  std::size_t deploying_before(std::size_t force) const {
    return std::count_if(forces.begin(), forces.begin() + static_cast<std::ptrdiff_t>(force),
                         [&](const Force& other) { return other.deploy && other.side == forces[force].side; });
  }

  bool is_reserve(GroupId group) const {
    return std::ranges::any_of(forces, [&](const Force& it) { return it.reserve && it.group == group; });
  }

  bool is_reserve(VesselId vessel) const {
    return std::ranges::any_of(forces, [&](const Force& it) { return it.reserve && it.vessel == vessel; });
  }
};

}  // namespace grapeshot
