#include "scenario/objectives.hpp"

#include <algorithm>
#include <array>

#include "rules/table_events.hpp"
#include "scenario/story_events.hpp"
#include "table/bounds.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

std::optional<SideId> holder_now(const Setup& setup, const Progress& progress, std::string_view name,
                                 const Census& census) {
  const Area& area = setup.area_named(name);
  if (!progress.real_table) return holder_of(setup, area, census);
  const auto& holders = progress.real_table->holders;
  const auto index = static_cast<std::size_t>(&area - setup.areas.data());
  return index < holders.size() && !holders[index].empty() ? std::optional{holders[index].front()} : std::nullopt;
}

/// T23: a side's own objective pays it for what its team does. One that every side has pays only the side that did it,
/// so that a team of many is not paid many times.
bool is_credited(const Setup& setup, const Objective& objective, SideId side, std::optional<SideId> doer) {
  return doer && (*doer == side || (objective.side && setup.lineup.teams.are_friends(*doer, side)));
}

/// T10: the name means the side's own figure if it has one, whoever else is so called.
bool is_kept_alive(const Census& census, std::string_view name, SideId side) {
  bool has_own = false;
  bool other_lives = false;
  for (const CountedFigure& figure : census.figures) {
    if (figure.name != name) continue;
    if (figure.side == side && figure.alive) return true;
    has_own = has_own || figure.side == side;
    other_lives = other_lives || figure.alive;
  }
  return !has_own && other_lives;
}

int points_for_putting_out(const Setup& setup, const Objective& objective, SideId side, const Census& census) {
  int points = 0;
  for (const CountedFigure& figure : census.figures) {
    if (!figure.lost || setup.lineup.teams.are_friends(figure.side, side)) continue;
    const bool counts = objective.figure
                            ? figure.name == *objective.figure && is_credited(setup, objective, side, figure.put_out_by)
                            : figure.on_strength && figure.put_out_by == side;
    if (counts) points += figure.leader ? objective.leader_points.value_or(objective.points) : objective.points;
  }
  return points;
}

/// What the objective would pay if the game ended now, beyond what is banked.
int points_standing(const Setup& setup, const Progress& progress, const Objective& objective, SideId side,
                    const Census& census) {
  const auto if_met = [&](bool met) { return met ? objective.points : 0; };
  switch (objective.kind) {
    case ObjectiveKind::hold:
      return if_met(
          objective.each_round != true &&
          is_credited(setup, objective, side, holder_now(setup, progress, objective.area.value_or(""), census)));
    case ObjectiveKind::keep_alive:
      return if_met(is_kept_alive(census, objective.figure.value_or(""), side));
    case ObjectiveKind::take_vessel:
      return if_met(std::ranges::any_of(census.vessels, [&](const CountedVessel& vessel) {
        return is_credited(setup, objective, side, vessel.taken_by) && vessel.name == objective.vessel;
      }));
    case ObjectiveKind::put_out:
      return points_for_putting_out(setup, objective, side, census);
    default:
      return 0;
  }
}

int points_banked(const Progress& progress, SideId side, std::size_t objective) {
  int points = 0;
  for (const Banked& banked : progress.banked) {
    if (banked.side == side && banked.objective == objective) points += banked.points;
  }
  return points;
}

int points_in(const std::vector<int>& by_side, SideId side) {
  return side.index() < by_side.size() ? by_side[side.index()] : 0;
}

}  // namespace

std::optional<SideId> holder_of(const Setup& setup, const Area& area, const Census& census) {
  const Teams& teams = setup.lineup.teams;
  std::array<int, Teams::most_sides> of_side{};
  std::array<int, Teams::most_sides> of_team{};
  Bounds bounds{area.points.front()};
  for (const Point corner : area.points) bounds.take_in(corner);
  for (const CountedFigure& figure : census.figures) {
    if (figure.holds && bounds.holds(figure.base.centre) && contains(area.points, figure.base.centre)) {
      ++of_side[figure.side.index()];
      ++of_team[teams.of(figure.side).index()];
    }
  }
  const auto* most = std::max_element(of_team.data(), of_team.data() + of_team.size());
  if (std::ranges::count(of_team, *most) > 1) return std::nullopt;
  SideId holder{most - of_team.data()};
  for (std::size_t side = holder.index(); side < setup.lineup.seats; ++side) {
    if (teams.are_friends(SideId{side}, holder) && of_side[side] > of_side[holder.index()]) holder = SideId{side};
  }
  return holder;
}

std::vector<Score> scores_of(const Setup& setup, const Progress& progress, const Census& census) {
  std::vector<Score> scores(setup.lineup.seats);
  for (const CountedFigure& figure : census.figures) {
    if (!figure.on_strength) continue;
    Score& score = scores[figure.side.index()];
    ++(figure.lost ? score.lost : score.figures);
  }
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const SideId side{i};
    Score& score = scores[i];
    score.beaten = !among(census.unbeaten, side);
    for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
      const Objective& objective = setup.objectives[o];
      if (!setup.has(side, objective)) continue;
      score.lines.push_back({label_of(objective), points_banked(progress, side, o) +
                                                      points_standing(setup, progress, objective, side, census)});
    }
    if (const int points = points_in(progress.story.points, side)) score.lines.push_back({"Events and stunts", points});
    if (const int points = points_in(progress.awards, side)) score.lines.push_back({"From the referee", points});
    for (const ScoreLine& line : score.lines) score.points += line.points;
  }
  return scores;
}

int points_of(const Setup& setup, const Progress& progress, const Census& census, SideId side) {
  int points = points_in(progress.awards, side) + points_in(progress.story.points, side);
  for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
    const Objective& objective = setup.objectives[o];
    if (!setup.has(side, objective)) continue;
    points += points_banked(progress, side, o) + points_standing(setup, progress, objective, side, census);
  }
  return points;
}

void mark_conceded(const Progress& progress, std::vector<Score>& scores) {
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i].conceded = among(progress.conceded, SideId{i});
    scores[i].beaten = scores[i].beaten || scores[i].conceded;
  }
}

Point goal_of(const Setup& setup, const Objective& objective, Point from) {
  if (objective.area) return nearest_in(setup.area_named(*objective.area).points, from);
  const std::array<Point, 4> edges{
      {{from.x, 0_in}, {setup.table.width, from.y}, {from.x, setup.table.depth}, {0_in, from.y}}};
  const TableEdge edge = objective.edge.value_or(TableEdge::any);
  if (edge != TableEdge::any) return edges[static_cast<std::size_t>(edge) - 1];
  return *std::ranges::min_element(edges, {}, [&](Point at) { return squared_distance(at, from); });
}

bool has_reached(const Setup& setup, const Objective& objective, const Base& base) {
  return within(base, {goal_of(setup, objective, base.centre), 0_in}, objective.area ? 0_in : arms_reach);
}

std::optional<std::size_t> objective_met(const Setup& setup, std::size_t thing, SideId side, const Base& bearer) {
  std::optional<std::size_t> met;
  for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
    const Objective& objective = setup.objectives[o];
    if (objective.thing != setup.things[thing].name || !setup.paid_for(side, objective)) continue;
    if (!has_reached(setup, objective, bearer)) continue;
    if (setup.has(side, objective)) return o;
    met = met.value_or(o);
  }
  return met;
}

void try_carrying_off(const Setup& setup, Progress& progress, std::size_t thing, SideId side, const Base& bearer,
                      Journal& journal) {
  const auto met = objective_met(setup, thing, side, bearer);
  if (!met) return;
  const Objective& objective = setup.objectives[*met];
  const SideId paid = setup.paid_for(side, objective).value();
  const std::string& name = setup.things[thing].name;
  progress.things[thing] = {.at = bearer.centre, .carried_off_by = side};
  progress.banked.push_back({paid, *met, objective.points});
  if (objective.secret == true) {
    journal.add(TakenAway{side, name});
    journal.add(AimPaid{paid, label_of(objective), objective.points}, paid);
  } else {
    journal.add(CarriedOff{paid, name, destination_of(objective), objective.points});
  }
  if (objective.ends_game == true) progress.ending = Ending::thing_carried_off;
}

void pay_for_areas(const Setup& setup, Progress& progress, const Census& census, Journal& journal) {
  for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
    const Objective& objective = setup.objectives[o];
    if (objective.each_round != true || !objective.area) continue;
    const auto holder = holder_now(setup, progress, *objective.area, census);
    const auto paid = objective.side ? setup.playing(objective.side) : holder;
    if (!paid || !is_credited(setup, objective, *paid, holder)) continue;
    progress.banked.push_back({*paid, o, objective.points});
    journal.add(AreaHeld{*paid, *objective.area, objective.points}, objective.secret == true ? paid : std::nullopt);
  }
}

void next_round(const Setup& setup, Progress& progress, Journal& journal) {
  progress.story.tries.clear();
  if (progress.round == setup.rounds) {
    progress.ending = Ending::round_limit;
  } else {
    journal.add(RoundBegins{++progress.round, setup.rounds});
  }
}

void end_round(const Setup& setup, Progress& progress, const Census& census, Journal& journal) {
  pay_for_areas(setup, progress, census, journal);
  next_round(setup, progress, journal);
}

}  // namespace grapeshot
