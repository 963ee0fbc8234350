#include "games/ashore/situation.hpp"

#include "games/ashore/names.hpp"

namespace grapeshot::ashore {
namespace {

/// A28: those with a figure in play, or off the table and not lost.
SideIds unbeaten_sides(const Situation& now) {
  SideIds sides;
  for (const Figure& figure : now.state.figures) {
    if (among(sides, figure.side)) continue;
    if (figure.away() || (figure.in_play() && !now[figure.crew].is_past_rallying())) sides.push_back(figure.side);
    if (sides.size() == now.fixed.file.sides.size()) break;
  }
  return sides;
}

}  // namespace

FigureIds Situation::members(CrewId crew) const {
  constexpr std::size_t usual_crew = 16;
  FigureIds found;
  found.reserve(usual_crew);
  for (const Figure& figure : state.figures) {
    if (figure.crew == crew && figure.stands()) found.emplace_back(&figure - state.figures.data());
  }
  return found;
}

FigureIds Situation::members_up(CrewId crew) const {
  return those(members(crew), [&](FigureId id) { return is_up(id); });
}

bool Situation::is_on_table(CrewId crew) const {
  return std::ranges::any_of(state.figures,
                             [&](const Figure& figure) { return figure.crew == crew && figure.stands(); });
}

FigureIds Situation::dogs(CrewId crew) const {
  return those(members(crew), [&](FigureId id) { return !is_character(id); });
}

std::vector<CrewId> Situation::enemy_crews(SideId side) const {
  std::vector<CrewId> crews;
  for (std::size_t i = 0; i < state.crews.size(); ++i) {
    if (are_enemies(state.crews[i].side, side) && state.crews[i].mood != Mood::gone) crews.emplace_back(i);
  }
  return crews;
}

std::string Situation::name(FigureId id) const { return with_number(plain_name(fixed.file, state, id), (*this)[id]); }

bool is_decided(const Situation& now) {
  return now.state.progress.ending || now.fixed.file.lineup.teams.count(unbeaten_sides(now)) < 2;
}

Census census_of(const Situation& now) {
  Census census{.unbeaten = unbeaten_sides(now)};
  census.figures.reserve(now.state.figures.size());
  for (const Figure& figure : now.state.figures) {
    const std::size_t index = census.figures.size();
    const Crew& crew = now[figure.crew];
    const bool running = figure.in_play() && crew.is_past_rallying();
    const bool steady = figure.stands() && crew.mood != Mood::panicked;
    CountedFigure counted{
        .side = figure.side,
        .leader = figure.leader,
        .holds = steady,
        .lost = running || (!figure.in_play() && !figure.away()),
        .put_out_by = running ? crew.routed_by : figure.put_out_by,
        .alive = figure.in_play() || figure.away() || figure.status == Status::out || figure.status == Status::fled,
        .where = whereabouts_of(figure.stands(), figure.away()),
        .base = figure.base(),
        .force = figure.crew,
        .obeys = steady && now.is_up(FigureId{index})};
    if (index < now.state.crews.size()) counted.name = now.fixed.file.crews[index].character.name;
    census.figures.push_back(counted);
  }
  return census;
}

}  // namespace grapeshot::ashore
