#include "games/muskets/situation.hpp"

#include <algorithm>

namespace grapeshot::muskets {
namespace {

int breaking_point(const Tables& tables, int strength) { return ((strength * tables.beaten_sixths) + 5) / 6; }

}  // namespace

FigureIds Situation::aboard(VesselId boat) const {
  return standing([&](FigureId id) { return (*this)[id].is_aboard(boat); });
}

bool Situation::is_led(FigureId id, const Base& base) const {
  const Figure& self = (*this)[id];
  return std::ranges::any_of(state.figures, [&](const Figure& other) {
    return other.leader && are_friends(other.side, self.side) && &other != &self && other.stands() &&
           measure().may_be_within(base, other.base(), tables().near());
  });
}

bool Situation::can_rally(FigureId id) const {
  const Figure& figure = (*this)[id];
  return figure.condition.suppressed && (figure.leader || is_led(id, figure.base()));
}

SideId Situation::other_team(SideId side) const {
  SideId other;
  while (are_friends(other, side)) other = SideId{other.index() + 1};
  return other;
}

SideIds Situation::team_mates(SideId side) const {
  return those(ids_below<SideId>(fixed.file.sides.size()), [&](SideId other) { return are_friends(other, side); });
}

int strength_of(const Situation& now, SideId side) {
  return static_cast<int>(std::ranges::count_if(now.state.figures, [&](const Figure& figure) {
    return figure.away != Away::to_come && now.are_friends(figure.side, side);
  }));
}

int losses_of(const Situation& now, SideId side) {
  return static_cast<int>(std::ranges::count_if(
      now.state.figures, [&](const Figure& figure) { return figure.is_lost() && now.are_friends(figure.side, side); }));
}

int breaking_point(const Situation& now, SideId side) { return breaking_point(now.tables(), strength_of(now, side)); }

bool is_beaten(const Situation& now, SideId side) {
  int strength = 0;
  int lost = 0;
  bool can_act = false;
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const Figure& figure = now.state.figures[i];
    if (now.are_enemies(figure.side, side)) continue;
    if (figure.away == Away::to_come) return false;
    ++strength;
    if (figure.is_lost()) {
      ++lost;
    } else {
      can_act = can_act || figure.away || !figure.condition.wounded || !figure.condition.suppressed ||
                now.can_rally(FigureId{i});
    }
  }
  return !can_act || lost >= breaking_point(now.tables(), strength);
}

Census census_of(const Situation& now) {
  Census census;
  census.figures.reserve(now.state.figures.size());
  const SideId second_team = now.other_team(SideId{});
  for (const Figure& figure : now.state.figures) {
    const SideId enemy = now.team(figure.side) == second_team ? SideId{} : second_team;
    census.figures.push_back(
        {.side = figure.side,
         .name = now.name(FigureId{census.figures.size()}),
         .leader = figure.leader,
         .holds = figure.stands() && !figure.condition.suppressed,
         .lost = figure.is_lost(),
         .put_out_by = figure.removed ? std::nullopt : std::optional{figure.hit_by.value_or(enemy)},
         .alive = !figure.condition.dead && !figure.removed,
         .where = whereabouts_of(figure.stands(), figure.away),
         .base = figure.base(),
         .force = figure.squad,
         .aboard = figure.berth ? std::optional{figure.berth->boat} : std::nullopt});
  }
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    const Boat& boat = now.state.boats[i];
    const bool taken = now.are_enemies(boat.side, now.fixed.start.boats[i].side);
    census.vessels.push_back({now.name(VesselId{i}), taken ? std::optional{boat.side} : std::nullopt,
                              whereabouts_of(true, boat.away), boat.hull});
  }
  const std::array beaten{is_beaten(now, SideId{}), is_beaten(now, second_team)};
  for (std::size_t i = 0; i < now.fixed.file.sides.size(); ++i) {
    if (!beaten[now.team(SideId{i}) == second_team ? 1 : 0]) census.unbeaten.emplace_back(i);
  }
  return census;
}

}  // namespace grapeshot::muskets
