#pragma once

#include <ranges>

#include "driver/situation.hpp"
#include "games/morvalistan/state.hpp"
#include "games/morvalistan/vocabulary.hpp"
#include "table/afloat.hpp"

namespace grapeshot::morvalistan {

/// A row as one force fields it.
struct Unit : Row {
  GroupId force;
  FigureId first;  ///< The row was set out with consecutive ids, from this one on.
  bool european = false;
};

struct BuildingPlan {
  std::string name;
  Points outline;
  Point centre;
  Length radius;  ///< Out to its farthest corner.
  Fabric fabric = Fabric::hut;
};

/// C35: an aim, with its subjects picked out.
struct FactionAim {
  AimSetup setup;
  SideId side;
  FigureIds figures;
  ItemIds items;  ///< Those that were there at the start. `items_of` adds the wood cut since.
  std::vector<BuildingId> buildings;
  SideSet sides = 0;
  SideSet taken_by = 0;
  std::optional<FigureId> watcher;
};

struct Sacrifice {
  FigureId priest, victim;
  Points area;
};

/// All that never changes in a game.
struct Fixed {
  ScenarioFile file;
  Terrain terrain;
  std::optional<Waters> waters;  ///< If there are vessels.
  Board board;
  std::vector<Unit> units;         ///< The last is the anarchist's.
  std::vector<std::string> names;  ///< Of the figures that are set out, and last of the anarchist.
  std::vector<BuildingPlan> buildings;
  std::vector<FactionSetup> factions;  ///< By side.
  std::vector<FactionAim> aims;
  std::optional<Sacrifice> sacrifice;
  State start;

  std::size_t seats() const { return file.sides.size(); }
  /// The two sides that the rules play: the country's people with their herds, and settlers with prisoners.
  SideId country_folk() const { return SideId{seats()}; }
  SideId settlers() const { return SideId{seats() + 1}; }
};

/// Sets everything out, for a file that has been checked.
Result<Fixed> set_out(const ScenarioFile& file);
/// A figure of this row, unhurt and loaded.
Figure recruit(const Fixed& fixed, RowId row, SideId side);
/// Whether everything that a saved state refers to is there to be looked up.
bool belongs_to(const Fixed& fixed, const State& state);

/// The id of each item of a list, in turn.
template <class Id, class Items>
auto ids_of(const Items& items) {
  return std::views::iota(std::size_t{0}, items.size()) | std::views::transform([](std::size_t i) { return Id{i}; });
}

/// How near is "beside" (C37).
constexpr Length beside = 1_in;

struct Situation : SituationOf<Fixed, State> {
  using SituationOf::operator[];
  const Item& operator[](ItemId id) const { return state.items[id.index()]; }
  const Vessel& operator[](VesselId id) const { return state.vessels[id.index()]; }
  const Building& operator[](BuildingId id) const { return state.buildings[id.index()]; }
  const BuildingPlan& plan(BuildingId id) const { return fixed.buildings[id.index()]; }
  const Unit& unit(FigureId id) const { return fixed.units[(*this)[id].row.index()]; }
  auto vessel_ids() const { return ids_of<VesselId>(state.vessels); }
  auto building_ids() const { return ids_of<BuildingId>(state.buildings); }

  int turn() const { return state.progress.round; }
  bool is_faction(SideId side) const { return side.index() < fixed.seats(); }
  SideIds factions() const;
  People people(SideId faction) const { return fixed.factions[faction.index()].people; }

  /// C5. A side is its own ally, and at peace with those that the rules play.
  Stance stance(SideId a, SideId b) const {
    if (a == b) return Stance::allies;
    return is_faction(a) && is_faction(b) ? state.terms[a.index()][b.index()].stance : Stance::peace;
  }
  bool at_war(SideId a, SideId b) const { return stance(a, b) == Stance::war; }
  bool allied(SideId a, SideId b) const { return stance(a, b) == Stance::allies; }

  /// A faction's own fighter or beast, on its feet and at liberty.
  bool is_armed(FigureId id) const {
    const Figure& figure = (*this)[id];
    return is_faction(figure.side) && figure.is_up() && !figure.hold;
  }
  /// C20
  bool has_bomb(FigureId id) const { return unit(id).is(Trait::bomber) && !(*this)[id].bomb_thrown; }
  /// Whether it can be given an order at all.
  bool is_steady(FigureId id) const { return !(*this)[id].fleeing && (*this)[id].stunned_on != turn(); }
  /// C34
  bool is_seen_by(FigureId id, SideId side) const { return !is_faction(side) || includes((*this)[id].seen_by, side); }
  /// C35: a faction's aims, or none in a view that has no right to them.
  std::vector<const FactionAim*> aims_of(SideId side) const;
  /// Whether it may have aims that this view has no right to.
  bool has_secret_aims(SideId side) const { return !fixed.aims.empty() && !includes(state.knows, side); }
  /// Armed, at war with the side, and known to it.
  bool is_enemy_of(FigureId id, SideId side) const {
    return is_armed(id) && at_war((*this)[id].side, side) && is_seen_by(id, side);
  }
  bool touch(FigureId a, FigureId b) const {
    return measure().finds_contact((*this)[a].base(), (*this)[b].base()) && (*this)[a].deck() == (*this)[b].deck() &&
           touching(terrain(), (*this)[a].base(), (*this)[b].base());
  }
  /// Always true at a real table, where the players judge it.
  bool is_near(FigureId a, FigureId b, Length limit) const {
    return measure().may_be_within((*this)[a].base(), (*this)[b].base(), limit);
  }
  /// C12: armed, and touching an armed enemy.
  bool is_in_melee(FigureId id) const;
  bool is_swimming(FigureId id) const;
  /// T4. Vessels other than canoes block sight too.
  bool in_sight(const Base& a, const Base& b) const;

  template <class Test>
  bool any_standing(const Test& test) const {
    for (std::size_t i = 0; i < state.figures.size(); ++i) {
      if (state.figures[i].stands() && test(FigureId{i})) return true;
    }
    return false;
  }
  FigureIds not_hidden(FigureIds figures) const {
    return those(std::move(figures), [&](FigureId id) { return !(*this)[id].is_hidden(); });
  }
  FigureIds ashore(FigureIds figures) const {
    return those(std::move(figures), [&](FigureId id) { return !(*this)[id].berth; });
  }
  /// The living figures to which it gives orders: its own, and those that it holds.
  FigureIds commanded_by(SideId side) const;
  FigureIds enemies_of(SideId side) const;
  FigureIds aboard(VesselId vessel) const;
  FigureIds bearers_of(ItemId item) const;
  std::vector<Hull> hulls() const;  ///< Those afloat.

  /// A jewel is lost with the idol that it is set in.
  bool is_destroyed(ItemId id) const {
    return (*this)[id].destroyed || (*this)[(*this)[id].set_in.value_or(id)].destroyed;
  }
  Point place_of(ItemId id) const;
  /// The faction that carries it or has it aboard.
  std::optional<SideId> keeper_of(ItemId id) const;
  template <class Test>
  ItemIds items_where(const Test& test) const {
    ItemIds found;
    for (std::size_t i = 0; i < state.items.size(); ++i) {
      if (!is_destroyed(ItemId{i}) && test(ItemId{i})) found.emplace_back(i);
    }
    return found;
  }
  ItemIds carried_by(FigureId id) const {
    return items_where([&](ItemId item) { return (*this)[item].bearer == id; });
  }
  bool carries_an_idol(FigureId id) const {
    return (*this)[id].burden && (*this)[*(*this)[id].burden].kind == ItemKind::idol;
  }

  /// Why a figure cannot obey an order: its name, and then `why`.
  std::optional<Problem> objection(FigureId id, std::string_view why, std::string clause = {}) const;
  std::string name(FigureId id) const;
  std::string name(ItemId id) const;
  const std::string& name(SideId side) const;
  const std::string& name(VesselId id) const { return fixed.file.vessels[id.index()].name; }

  // These two are in tactics/.
  planning::Abilities abilities() const;
  void take_stock(planning::Ledger& ledger) const;

  operator Position() const;  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

}  // namespace grapeshot::morvalistan
