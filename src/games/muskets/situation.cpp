#include "games/muskets/situation.hpp"

#include <algorithm>

namespace grapeshot::muskets {

FigureIds Situation::aboard(VesselId boat) const {
  return standing([&](FigureId id) { return (*this)[id].is_aboard(boat); });
}

bool Situation::is_led(FigureId id, const Base& base) const {
  const Figure& self = (*this)[id];
  return std::ranges::any_of(state.figures, [&](const Figure& other) {
    return other.leader && other.side == self.side && &other != &self && other.stands() &&
           measure().may_be_within(base, other.base(), tables().near());
  });
}

bool Situation::can_rally(FigureId id) const {
  const Figure& figure = (*this)[id];
  return figure.condition.suppressed && (figure.leader || is_led(id, figure.base()));
}

int strength_of(const Situation& now, SideId side) {
  const auto newcomers = std::span{now.state.figures}.last(now.state.newcomers.size());
  return now.fixed.board.sides[side.index()].figures +
         static_cast<int>(std::ranges::count(newcomers, side, &Figure::side));
}

int breaking_point(const Situation& now, SideId side) {
  return ((strength_of(now, side) * now.tables().beaten_sixths) + 5) / 6;
}

bool is_beaten(const Situation& now, SideId side) {
  int lost = 0;
  bool can_act = false;
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const Figure& figure = now.state.figures[i];
    if (figure.side != side) continue;
    if (figure.stands()) {
      can_act = can_act || !figure.condition.wounded || !figure.condition.suppressed || now.can_rally(FigureId{i});
    } else {
      ++lost;
    }
  }
  return !can_act || lost >= breaking_point(now, side);
}

Census census_of(const Situation& now) {
  Census census;
  census.figures.reserve(now.state.figures.size());
  for (const Figure& figure : now.state.figures) {
    const bool holds = figure.stands() && !figure.condition.suppressed;
    census.figures.push_back({.side = figure.side,
                              .name = now.name(FigureId{census.figures.size()}),
                              .leader = figure.leader,
                              .holds = holds ? std::optional{figure.at} : std::nullopt,
                              .lost = !figure.stands(),
                              .put_out_by = figure.removed ? std::nullopt : std::optional{other_than(figure.side)},
                              .alive = !figure.condition.dead && !figure.removed});
  }
  for (std::size_t i = 0; i < now.state.boats.size(); ++i) {
    const SideId side = now.state.boats[i].side;
    const bool taken = side != now.fixed.start.boats[i].side;
    census.vessels.push_back({now.name(VesselId{i}), taken ? std::optional{side} : std::nullopt});
  }
  for (const SideId side : {SideId{0}, SideId{1}}) {
    if (!is_beaten(now, side)) census.unbeaten.push_back(side);
  }
  return census;
}

}  // namespace grapeshot::muskets
