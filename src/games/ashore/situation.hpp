#pragma once

#include "games/ashore/scenario_file.hpp"
#include "games/ashore/state.hpp"
#include "games/ashore/tactics/worth.hpp"
#include "rules/game.hpp"
#include "table/crowd.hpp"

namespace grapeshot::ashore {

/// All that a scenario settles before play.
struct Fixed {
  ScenarioFile file;
  Terrain terrain;
  Board board;
  State start;
  Worth worth;
};

/// The game as it stands, to be read.
struct Situation {
  const Fixed& fixed;
  const State& state;
  const std::vector<Seat>& seats;

  const Tables& tables() const { return fixed.file.tables; }
  const Options& options() const { return fixed.file.options; }
  const Terrain& terrain() const { return fixed.terrain; }

  const Figure& operator[](FigureId id) const { return state.figures[id.index()]; }
  const Crew& operator[](CrewId id) const { return state.crews[id.index()]; }
  const Crew& crew_of(FigureId id) const { return (*this)[(*this)[id].crew]; }
  CrewId active() const { return state.active.value_or(CrewId{}); }
  SideId active_side() const { return (*this)[active()].side; }

  bool is_character(FigureId id) const { return crew_of(id).character == id; }
  /// On the table and conscious.
  bool is_up(FigureId id) const {
    return (*this)[id].stands() && (!is_character(id) || crew_of(id).wounds.unconscious_through == 0);
  }
  Length gap_between(FigureId a, FigureId b) const { return gap((*this)[a].base(), (*this)[b].base()); }

  /// The figures on the table for which `test(id)` holds.
  template <class Test>
  FigureIds standing(const Test& test) const {
    FigureIds found;
    for (std::size_t i = 0; i < state.figures.size(); ++i) {
      if (state.figures[i].stands() && test(FigureId{i})) found.emplace_back(i);
    }
    return found;
  }

  FigureIds members(CrewId crew) const;
  FigureIds dogs(CrewId crew) const;
  /// Those with a figure still in play.
  std::vector<CrewId> enemy_crews(SideId side) const;
  /// Its place among the things.
  std::optional<std::size_t> load_of(FigureId id) const;

  std::optional<FigureId> nearest_to(FigureId id, const FigureIds& others) const;
  std::optional<FigureId> nearest_enemy(FigureId id) const;
  /// T8: by the gap to the nearest of `others`. Those equally near keep their order.
  FigureIds nearest_first(FigureIds figures, const FigureIds& others) const;

  Crowd crowd() const;
  std::string name(FigureId id) const;
  const std::string& name(CrewId id) const { return fixed.file.crews[id.index()].name; }
};

/// A28
SideIds unbeaten_sides(const Situation& now);
bool is_decided(const Situation& now);
Census census_of(const Situation& now);

template <class Test>
FigureIds those(FigureIds figures, const Test& test) {
  std::erase_if(figures, [&](FigureId id) { return !test(id); });
  return figures;
}

template <class Items, class Item>
bool among(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace grapeshot::ashore
