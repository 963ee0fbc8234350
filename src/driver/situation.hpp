#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "base/lists.hpp"
#include "bots/planning/ledger.hpp"
#include "rules/contract.hpp"
#include "rules/measure.hpp"
#include "scenario/position.hpp"
#include "scenario/stunts.hpp"
#include "table/crowd.hpp"
#include "table/polygon.hpp"
#include "table/vessel.hpp"

namespace grapeshot {

inline Pose pose_of(const Hull& hull) { return {hull.centre, hull.heading}; }

inline std::vector<Pose> poses_of(const std::vector<Hull>& course) {
  std::vector<Pose> poses(course.size());
  std::ranges::transform(course, poses.begin(), pose_of);
  return poses;
}

/// Each leg's length is rounded up, so the sum is held to the allowance that the course was plotted with.
inline Length length_of(const std::vector<Hull>& course, Length allowance) {
  Length length;
  for (std::size_t i = 1; i < course.size(); ++i) length += distance(course[i - 1].centre, course[i].centre);
  return std::min(length, allowance);
}

/// What every game asks about its figures, whatever else they are. Each of `State::figures` has a `side`, a `base()`,
/// and `stands()` for whether it is on the table. A game's own Situation adds to this.
template <class Fixed, class State>
struct SituationOf {
  const Fixed& fixed;
  const State& state;
  const std::vector<Seat>& seats;
  const planning::Directive* directive = nullptr;  ///< For the bot, if it is not to follow its own plan.

  const auto& tables() const { return fixed.file.tables; }
  const auto& options() const { return fixed.file.options; }
  const Terrain& terrain() const { return fixed.terrain; }
  Measurer measure() const {
    return Measurer{state.progress.real_table ? Measurer::By::players : Measurer::By::positions};
  }

  const auto& operator[](FigureId id) const { return state.figures[id.index()]; }
  /// T23. A crowd's pieces go by their teams.
  SideId team(SideId side) const { return fixed.file.lineup.teams.of(side); }
  bool are_friends(SideId a, SideId b) const { return fixed.file.lineup.teams.are_friends(a, b); }
  bool are_enemies(SideId a, SideId b) const { return !are_friends(a, b); }
  Piece piece_of(FigureId id, const Base& base) const { return {id, team((*this)[id].side), base}; }

  /// T29
  int bonus_of(FigureId id) const { return state.progress.story.bonus_of(id); }

  Length gap_between(FigureId a, FigureId b) const { return gap((*this)[a].base(), (*this)[b].base()); }

  SightLine sight_line(FigureId from, FigureId to) const {
    const Base a = (*this)[from].base();
    const Base b = (*this)[to].base();
    return {a.centre, b.centre, gap(a, b), terrain().sees(a, b)};
  }

  /// The figures on the table for which `test(id)` holds.
  template <class Test>
  FigureIds standing(const Test& test) const {
    constexpr std::size_t most_as_a_rule = 32;
    FigureIds found;
    found.reserve(most_as_a_rule);
    for (std::size_t i = 0; i < state.figures.size(); ++i) {
      if (state.figures[i].stands() && test(FigureId{i})) found.emplace_back(i);
    }
    return found;
  }

  FigureIds of_side(SideId side) const {
    return standing([&](FigureId id) { return (*this)[id].side == side; });
  }

  FigureIds enemies_of(SideId side) const {
    return standing([&](FigureId id) { return are_enemies((*this)[id].side, side); });
  }

  /// T29: whether one of the side's figures is in the area of a stunt that is open to it.
  bool is_at_a_stunt(SideId side) const {
    const Setup& setup = fixed.file;
    for (std::size_t i = 0; i < setup.stunts.size(); ++i) {
      if (!is_open_to(setup, state.progress.story, i, side)) continue;
      const Points& area = setup.area_named(setup.stunts[i].area).points;
      for (const auto& figure : state.figures) {
        if (figure.side == side && figure.stands() && contains(area, figure.base().centre)) return true;
      }
    }
    return false;
  }

  /// T14: it carries a thing that does not walk by itself.
  bool is_laden(FigureId id) const {
    const auto load = load_of(id);
    return load && !fixed.file.things[*load].walks.value_or(false);
  }

  /// T14: the place among the scenario's things of the one that it carries.
  std::optional<std::size_t> load_of(FigureId id) const {
    const auto& things = state.progress.things;
    for (std::size_t i = 0; i < things.size(); ++i) {
      if (things[i].bearer == id) return i;
    }
    return std::nullopt;
  }

  std::optional<FigureId> nearest_to(FigureId id, const FigureIds& others) const {
    if (others.empty()) return std::nullopt;
    FigureId nearest = others.front();
    if (state.progress.real_table || others.size() == 1) return nearest;
    const Base base = (*this)[id].base();
    Length least = gap_between(id, nearest);
    for (const FigureId other : others) {
      if (!within(base, (*this)[other].base(), least)) continue;
      if (const Length away = gap_between(id, other); std::exchange(least, away) > away) nearest = other;
    }
    return nearest;
  }

  std::optional<FigureId> nearest_enemy(FigureId id) const { return nearest_to(id, enemies_of((*this)[id].side)); }

  /// T8: by the gap to the nearest of `others`. Those equally near keep their order, as do all at a real table,
  /// where the players name the nearest first.
  FigureIds nearest_first(FigureIds figures, const FigureIds& others) const {
    if (state.progress.real_table || figures.size() < 2) return figures;
    using Ranked = std::pair<Length, FigureId>;
    std::vector<Ranked> ranked;
    ranked.reserve(figures.size());
    for (const FigureId id : figures) {
      const Length away = gap_between(id, nearest_to(id, others).value_or(id));
      ranked.emplace(std::ranges::upper_bound(ranked, away, {}, &Ranked::first), away, id);
    }
    std::ranges::transform(ranked, figures.begin(), &Ranked::second);
    return figures;
  }

  /// The middle of one or more.
  Point middle_of(const FigureIds& figures) const {
    Points places;
    places.reserve(figures.size());
    for (const FigureId id : figures) places.push_back((*this)[id].base().centre);
    return middle(places);
  }

  Crowd crowd() const {
    std::vector<Piece> pieces;
    pieces.reserve(state.figures.size());
    for (std::size_t i = 0; i < state.figures.size(); ++i) {
      const auto& figure = state.figures[i];
      if (figure.stands()) pieces.push_back({FigureId{i}, team(figure.side), figure.base()});
    }
    return {terrain(), std::move(pieces)};
  }

  /// An order's figures must pass this before they are looked up.
  Result<> check_exist(const FigureIds& figures) const {
    for (const FigureId id : figures) {
      if (id.index() >= state.figures.size()) return refuse("There is no figure " + std::to_string(id.index()) + ".");
    }
    return {};
  }

  /// An order's `to`.
  Result<Point> place_on_table(std::optional<Point> to) const {
    if (!to) return refuse("Point at a place to move to.");
    if (*to != nearest_on_table(*to)) return refuse("That place is off the table.", "T5");
    return *to;
  }

  // For the bots. A game hides these with its own.
  planning::Abilities abilities() const { return {.directive = directive}; }
  void take_stock(planning::Ledger& /*ledger*/) const {}

  Point nearest_on_table(Point at) const { return nearest_on(terrain().layout(), at); }
};

}  // namespace grapeshot
