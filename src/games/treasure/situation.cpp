#include "games/treasure/situation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/treasure/show/show.hpp"
#include "kit/orders.hpp"
#include "rules/plural.hpp"
#include "table/bounds.hpp"

namespace grapeshot::treasure {
namespace {

/// Whoever touches one of the unit's models is within these.
Bounds contact_bounds(const Situation& now, GroupId unit) {
  const FigureIds& models = now[unit].models;
  Bounds bounds{models.empty() ? Point{} : now[models.front()].at};
  for (const FigureId id : models) bounds.take_in(now[id].at);
  return bounds.grown((Base{}.radius * 2) + contact_gap);
}

bool is_in_contact(const Situation& now, GroupId unit, const Bounds& near, GroupId other) {
  const auto touches_the_unit = [&](FigureId theirs) {
    return near.holds(now[theirs].at) && std::ranges::any_of(now[unit].models, [&](FigureId ours) {
             return touching(now.terrain(), now[ours].base(), now[theirs].base());
           });
  };
  return now.measure().fact([&] { return std::ranges::any_of(now[other].models, touches_the_unit); },
                            now.said_to_touch(unit, other));
}

}  // namespace

UnitIds Situation::units_of(SideId side) const {
  return units_where([&](GroupId id) { return (*this)[id].side == side; });
}

UnitIds Situation::enemies_of(GroupId unit) const {
  return units_where([&](GroupId id) { return are_enemies((*this)[id].side, (*this)[unit].side); });
}

UnitIds Situation::ready(SideId side) const {
  return units_where([&](GroupId id) { return (*this)[id].side == side && !(*this)[id].acted; });
}

UnitIds Situation::actors() const {
  if (!state.activation) return {};
  const std::optional<GroupId> unit = activation().unit;
  if (!unit) return ready(activation().side);
  return (*this)[*unit].on_table() ? UnitIds{*unit} : UnitIds{};
}

int Situation::actions_left(GroupId unit) const {
  if (activation().unit) return activation().actions;
  return actions_on(tables(), activation().card, (*this)[unit].troops, (*this)[unit].fatigue);
}

Points Situation::places_of(GroupId unit) const {
  Points places;
  places.reserve((*this)[unit].models.size());
  for (const FigureId id : (*this)[unit].models) places.push_back((*this)[id].at);
  return places;
}

Length Situation::range_between(GroupId a, GroupId b) const {
  std::pair nearest{(*this)[a].models.front(), (*this)[b].models.front()};
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const FigureId one : (*this)[a].models) {
    for (const FigureId other : (*this)[b].models) {
      if (const std::int64_t square = squared_distance((*this)[one].at, (*this)[other].at); square < least) {
        least = square;
        nearest = {one, other};
      }
    }
  }
  return gap_between(nearest.first, nearest.second);
}

std::optional<GroupId> Situation::nearest_of(const UnitIds& units, GroupId to) const {
  if (units.empty()) return std::nullopt;
  return std::ranges::min(units, {}, [&](GroupId id) { return range_between(id, to); });
}

FigureId Situation::foremost(GroupId unit, Point to) const {
  return std::ranges::min((*this)[unit].models, {}, [&](FigureId id) { return squared_distance((*this)[id].at, to); });
}

bool Situation::is_water(Point at) const {
  const TerrainKind ground = terrain().ground_at(at);
  return ground == TerrainKind::shallows || ground == TerrainKind::deep_water;
}

bool Situation::is_wet(const Points& places) const {
  return 2 * std::ranges::count_if(places, [&](Point at) { return is_water(at); }) >= std::ssize(places);
}

UnitIds Situation::crew() const {
  return units_where([&](GroupId id) { return is_aboard(id); });
}

bool Situation::said_to_touch(GroupId unit, GroupId other) const {
  const auto has_charged = [&](GroupId a, GroupId b) { return (*this)[a].told && among((*this)[a].told->foes, b); };
  return has_charged(unit, other) || has_charged(other, unit);
}

bool Situation::in_contact_with(GroupId unit, GroupId other) const {
  return is_in_contact(*this, unit, contact_bounds(*this, unit), other);
}

UnitIds Situation::foes_of(GroupId unit) const {
  const Bounds near = contact_bounds(*this, unit);
  return units_where([&](GroupId id) {
    return are_enemies((*this)[id].side, (*this)[unit].side) && is_in_contact(*this, unit, near, id);
  });
}

std::optional<std::size_t> Situation::load_of(GroupId unit) const {
  const auto found = std::ranges::find(state.markers, std::optional{unit}, &Marker::carrier);
  if (found == state.markers.end()) return std::nullopt;
  return found - state.markers.begin();
}

bool Situation::is_laden(GroupId unit) const {
  return load_of(unit) ||
         (!state.progress.things.empty() &&
          std::ranges::any_of((*this)[unit].models, [&](FigureId id) { return SituationOf::is_laden(id); }));
}

int Situation::bonus_of(GroupId unit) const {
  int bonus = 0;
  for (const StuntBonus& one : state.progress.story.bonuses) {
    if (among((*this)[unit].models, one.figure)) bonus = one.amount;
  }
  return bonus;
}

int Situation::worth_carried(GroupId unit) const {
  const auto load = load_of(unit);
  return load ? points_for(tables(), state.markers[*load].pile.value()) : 0;
}

const std::string& Situation::name(SideId id) const {
  return id == locals() ? fixed.board.others.front().name : fixed.board.sides[id.index()].name;
}

std::string Situation::name(FigureId id) const {
  const auto troops_of = [this](const Figure& figure) { return (*this)[figure.unit].troops; };
  const Troops troops = troops_of((*this)[id]);
  const auto before = std::ranges::count(std::span{state.figures}.first(id.index()), troops, troops_of);
  return fmt::format("{} {}",
                     troops == like(troops) ? wording().term("model", name_of(troops))
                                            : capitalised(singular_of(troops_words(troops))),
                     before + 1);
}

Census census_of(const Situation& now) {
  const State& state = now.state;
  Census census{.unbeaten = ids_below<SideId>(now.locals().index())};
  census.figures.reserve(state.figures.size() + state.fallen.size() + state.units.size());
  for (const Figure& figure : state.figures) {
    const bool is_a_players = figure.side != now.locals();
    const bool is_fit = figure.stands() && is_a_players && !now[figure.unit].is_shaken();
    census.figures.push_back({.side = figure.side,
                              .holds = is_fit,
                              .on_strength = is_a_players && (figure.stands() || figure.away),
                              .where = whereabouts_of(figure.stands(), figure.away),
                              .base = figure.base(),
                              .force = figure.unit,
                              .aboard = figure.berth ? std::optional{VesselId{0}} : std::nullopt,
                              .obeys = is_fit});
  }
  for (const Fallen& fallen : state.fallen) {
    const SideId side = now[fallen.unit].side;
    if (side != now.locals())
      census.figures.push_back({.side = side, .lost = true, .put_out_by = fallen.by, .alive = false});
  }
  for (const Force& force : now.fixed.file.lineup.forces) {
    if (!force.group) continue;
    const auto first =
        std::ranges::find_if(state.fallen, [&](const Fallen& it) { return it.was_last && it.unit == force.group; });
    const bool lost = first != state.fallen.end();
    census.figures.push_back({.side = now[*force.group].side,
                              .name = force.name,
                              .lost = lost,
                              .put_out_by = lost ? first->by : std::nullopt,
                              .alive = !lost,
                              .on_strength = false});
  }
  if (state.boat) {
    const UnitIds crew = now.crew();
    census.vessels.push_back({"the longboat", crew.empty() ? std::nullopt : std::optional{now[crew.front()].side},
                              Whereabouts::on_table, state.boat->hull});
  }
  return census;
}

std::vector<Score> scores_in(const Situation& now) {
  const Worth& worth = now.tables().points;
  const Setup& setup = now.fixed.file;
  std::vector<Score> scores =
      scores_of(setup, now.state.progress, setup.objectives.empty() ? Census{} : census_of(now));
  for (std::size_t side = 0; side < scores.size(); ++side) {
    const Haul& haul = now.state.hauls[side];
    const int treasure = (haul.small_piles * worth.small_pile) + (haul.large_piles * worth.large_pile);
    Score& score = scores[side];
    score.points += treasure + (haul.models * worth.model);
    score.lines.insert(score.lines.begin(),
                       {{"Treasure brought off", treasure, {}, counted(haul.small_piles + haul.large_piles, "pile")},
                        {"Enemies removed", haul.models * worth.model, {}, counted(haul.models, "model")}});
    score.figures = static_cast<int>(std::ranges::count_if(now.state.figures, [&](const Figure& figure) {
      return figure.side == SideId{side} && (figure.stands() || figure.away);
    }));
    score.lost = haul.lost;
    score.beaten = false;
  }
  return scores;
}

}  // namespace grapeshot::treasure
