#pragma once

#include "games/morvalistan/state.hpp"
#include "games/morvalistan/vocabulary.hpp"
#include "rules/situation.hpp"
#include "table/afloat.hpp"

namespace grapeshot::morvalistan {

/// A row as one force fields it.
struct Unit : Row {
  GroupId force;
  FigureId first;  ///< Its figures as the scenario set them out follow this one.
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
struct Purpose {
  AimSetup setup;
  SideId side;
  FigureIds figures;
  ItemIds items;  ///< Those that were there at the start, which wood seldom is.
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
  std::vector<Unit> units;  ///< The last is the anarchist's.
  std::vector<BuildingPlan> buildings;
  std::vector<FactionSetup> factions;  ///< By side.
  std::vector<Purpose> aims;
  std::optional<Sacrifice> sacrifice;
  State start;

  std::size_t seats() const { return file.sides.size(); }
  /// The two sides that the rules play: the country's people with their herds, and settlers with prisoners.
  SideId country_folk() const { return SideId{seats()}; }
  SideId settlers() const { return SideId{seats() + 1}; }
};

/// How near is "beside" (C37).
constexpr Length beside = 1_in;

struct Situation : SituationOf<Fixed, State> {
  using SituationOf::operator[];
  const Item& operator[](ItemId id) const { return state.items[id.index()]; }
  const Vessel& operator[](VesselId id) const { return state.vessels[id.index()]; }
  const Building& operator[](BuildingId id) const { return state.buildings[id.index()]; }
  const BuildingPlan& plan(BuildingId id) const { return fixed.buildings[id.index()]; }
  const Unit& unit(FigureId id) const { return fixed.units[(*this)[id].row.index()]; }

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
  std::vector<const Purpose*> aims_of(SideId side) const;
  /// Armed, at war with the side, and known to it.
  bool is_enemy_of(FigureId id, SideId side) const {
    return is_armed(id) && at_war((*this)[id].side, side) && is_seen_by(id, side);
  }
  bool touch(FigureId a, FigureId b) const {
    return in_contact((*this)[a].base(), (*this)[b].base()) && !at_real_table() &&
           (*this)[a].deck() == (*this)[b].deck() && touching(terrain(), (*this)[a].base(), (*this)[b].base());
  }
  /// At a real table: whether they might be. The players see to the rest.
  bool is_near(FigureId a, FigureId b, Length limit) const {
    return at_real_table() || within((*this)[a].base(), (*this)[b].base(), limit);
  }
  /// C12: armed, and touching an armed enemy.
  bool is_in_melee(FigureId id) const;
  bool is_swimming(FigureId id) const;
  /// T4, past the vessels too.
  bool in_sight(const Base& a, const Base& b) const;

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

  std::string name(FigureId id) const;
  std::string name(ItemId id) const;
  const std::string& name(SideId side) const;
  const std::string& name(VesselId id) const { return fixed.file.vessels[id.index()].name; }
};

}  // namespace grapeshot::morvalistan
