#include "rules/objectives.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "rules/table_events.hpp"
#include "table/bounds.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

std::string destination_of(const Objective& carry) {
  const TableEdge edge = carry.edge.value_or(TableEdge::any);
  return carry.area.value_or(edge == TableEdge::any ? "any edge" : fmt::format("the {} edge", name_of(edge)));
}

std::string label_of(const Objective& objective) {
  switch (objective.kind) {
    case ObjectiveKind::hold:
      return fmt::format("Hold {}", objective.area.value_or(""));
    case ObjectiveKind::carry:
      return fmt::format("Carry {} to {}", objective.thing.value_or(""), destination_of(objective));
    case ObjectiveKind::keep_alive:
      return fmt::format("Keep {} alive", objective.figure.value_or(""));
    case ObjectiveKind::take_vessel:
      return fmt::format("Take or sink {}", objective.vessel.value_or(""));
    case ObjectiveKind::put_out:
      break;
  }
  return "Put enemies out";
}

std::optional<SideId> holder_now(const Setup& setup, const Progress& progress, std::string_view name,
                                 const Census& census) {
  const Area& area = setup.area_named(name);
  if (!progress.real_table) return holder_of(area, census);
  const auto& holders = progress.real_table->holders;
  const auto index = static_cast<std::size_t>(&area - setup.areas.data());
  return index < holders.size() && !holders[index].empty() ? std::optional{holders[index].front()} : std::nullopt;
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

/// What the objective would pay if the game ended now, beyond what is banked.
int points_standing(const Setup& setup, const Progress& progress, const Objective& objective, SideId side,
                    const Census& census) {
  const auto if_met = [&](bool met) { return met ? objective.points : 0; };
  switch (objective.kind) {
    case ObjectiveKind::hold:
      return if_met(objective.each_round != true &&
                    holder_now(setup, progress, objective.area.value_or(""), census) == side);
    case ObjectiveKind::keep_alive:
      return if_met(is_kept_alive(census, objective.figure.value_or(""), side));
    case ObjectiveKind::take_vessel:
      return if_met(std::ranges::any_of(census.vessels, [&](const CountedVessel& vessel) {
        return vessel.taken_by == side && vessel.name == objective.vessel;
      }));
    case ObjectiveKind::carry:
      return 0;
    case ObjectiveKind::put_out:
      break;
  }
  int points = 0;
  for (const CountedFigure& figure : census.figures) {
    if (!figure.lost || figure.put_out_by != side || figure.side == side) continue;
    points += figure.leader ? objective.leader_points.value_or(objective.points) : objective.points;
  }
  return points;
}

int points_banked(const Progress& progress, SideId side, std::size_t objective) {
  int points = 0;
  for (const Banked& banked : progress.banked) {
    if (banked.side == side && banked.objective == objective) points += banked.points;
  }
  return points;
}

std::string reason_for(const Setup& setup, const Progress& progress, const Outcome& outcome, std::size_t unbeaten,
                       std::string_view round_word) {
  std::string why = capitalised(fmt::format("{} {} was the last.", round_word, progress.round));
  if (progress.ending == Ending::thing_carried_off) why = "The prize has been carried off.";
  if (unbeaten == 0) why = "Every side is beaten.";
  if (outcome.winners.empty()) return why + " The points are level: a draw.";
  const std::size_t winner = outcome.winners.front().index();
  const std::string& name = setup.sides[winner].name;
  if (unbeaten == 1 && progress.conceded.size() + 1 == outcome.scores.size()) {
    return fmt::format("Victory to {}, by concession.", name);
  }
  if (unbeaten == 1) return fmt::format("Victory to {}, the last side standing.", name);
  return fmt::format("{} Victory to {}, with {}.", why, name, counted(outcome.scores[winner].points, "point"));
}

}  // namespace

Progress start_of(const Setup& setup) {
  Progress progress;
  for (const ThingSetup& thing : setup.things) progress.things.push_back({thing.at});
  return progress;
}

std::string aim_of(const Objective& objective) {
  std::string aim = fmt::format("{}: {}", label_of(objective), counted(objective.points, "point"));
  if (objective.kind == ObjectiveKind::put_out) aim += " each";
  if (objective.leader_points) aim += fmt::format(", {} for a leader", *objective.leader_points);
  if (objective.kind == ObjectiveKind::hold) {
    aim += objective.each_round == true ? " as each round ends" : " at the end";
    aim += ", for having the most figures there";
  }
  if (objective.ends_game == true) aim += ", and the game ends";
  return aim + ".";
}

std::optional<SideId> holder_of(const Area& area, const Census& census) {
  std::array<int, enum_values<Colour>.size()> inside{};
  Bounds bounds{area.points.front()};
  for (const Point corner : area.points) bounds.take_in(corner);
  for (const CountedFigure& figure : census.figures) {
    if (figure.holds && bounds.holds(*figure.holds) && contains(area.points, *figure.holds)) {
      ++inside[figure.side.index()];
    }
  }
  const auto* most = std::max_element(inside.data(), inside.data() + inside.size());
  if (std::ranges::count(inside, *most) > 1) return std::nullopt;
  return SideId{most - inside.data()};
}

std::vector<Score> scores_of(const Setup& setup, const Progress& progress, const Census& census) {
  std::vector<Score> scores(setup.sides.size());
  for (const CountedFigure& figure : census.figures) {
    if (!figure.on_strength) continue;
    Score& score = scores[figure.side.index()];
    ++(figure.lost ? score.lost : score.figures);
  }
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const SideId side{i};
    scores[i].beaten = std::ranges::count(census.unbeaten, side) == 0;
    for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
      const Objective& objective = setup.objectives[o];
      if (!setup.has(side, objective)) continue;
      const int points = points_banked(progress, side, o) + points_standing(setup, progress, objective, side, census);
      scores[i].lines.push_back({label_of(objective), points});
      scores[i].points += points;
    }
  }
  add_awards(progress, scores);
  return scores;
}

int points_of(const Setup& setup, const Progress& progress, const Census& census, SideId side) {
  int points = side.index() < progress.awards.size() ? progress.awards[side.index()] : 0;
  for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
    const Objective& objective = setup.objectives[o];
    if (!setup.has(side, objective)) continue;
    points += points_banked(progress, side, o) + points_standing(setup, progress, objective, side, census);
  }
  return points;
}

void add_awards(const Progress& progress, std::vector<Score>& scores) {
  for (std::size_t i = 0; i < std::min(scores.size(), progress.awards.size()); ++i) {
    if (progress.awards[i] == 0 || scores[i].secret) continue;
    scores[i].lines.push_back({"From the referee", progress.awards[i]});
    scores[i].points += progress.awards[i];
  }
}

void mark_conceded(const Progress& progress, std::vector<Score>& scores) {
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i].conceded = among(progress.conceded, SideId{i});
    scores[i].beaten = scores[i].beaten || scores[i].conceded;
  }
}

Point goal_of(const Setup& setup, const Objective& carry, Point from) {
  if (carry.area) return nearest_in(setup.area_named(*carry.area).points, from);
  const std::array<Point, 4> edges{
      {{from.x, 0_in}, {setup.table.width, from.y}, {from.x, setup.table.depth}, {0_in, from.y}}};
  const TableEdge edge = carry.edge.value_or(TableEdge::any);
  if (edge != TableEdge::any) return edges[static_cast<std::size_t>(edge) - 1];
  return *std::ranges::min_element(edges, {}, [&](Point at) { return squared_distance(at, from); });
}

std::optional<std::size_t> objective_met(const Setup& setup, std::size_t thing, SideId side, const Base& bearer) {
  for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
    const Objective& objective = setup.objectives[o];
    if (objective.thing != setup.things[thing].name || !setup.has(side, objective)) continue;
    const Base goal{goal_of(setup, objective, bearer.centre), 0_in};
    if (within(bearer, goal, objective.area ? 0_in : arms_reach)) return o;
  }
  return std::nullopt;
}

void try_carrying_off(const Setup& setup, Progress& progress, std::size_t thing, SideId side, const Base& bearer,
                      Journal& journal) {
  const auto met = objective_met(setup, thing, side, bearer);
  if (!met) return;
  const Objective& objective = setup.objectives[*met];
  progress.things[thing] = {.at = bearer.centre, .carried_off_by = side};
  progress.banked.push_back({side, *met, objective.points});
  journal.add(CarriedOff{side, setup.things[thing].name, destination_of(objective), objective.points});
  if (objective.ends_game == true) progress.ending = Ending::thing_carried_off;
}

void pay_for_areas(const Setup& setup, Progress& progress, const Census& census, Journal& journal) {
  for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
    const Objective& objective = setup.objectives[o];
    if (objective.each_round != true || !objective.area) continue;
    const auto holder = holder_now(setup, progress, *objective.area, census);
    if (!holder || !setup.has(*holder, objective)) continue;
    progress.banked.push_back({*holder, o, objective.points});
    journal.add(AreaHeld{*holder, *objective.area, objective.points});
  }
}

void end_round(const Setup& setup, Progress& progress, const Census& census, Journal& journal) {
  pay_for_areas(setup, progress, census, journal);
  if (progress.round == setup.rounds) {
    progress.ending = Ending::round_limit;
  } else {
    journal.add(RoundBegins{++progress.round, setup.rounds});
  }
}

Outcome outcome_of(const Setup& setup, const Progress& progress, const Census& census) {
  return outcome_of(setup, progress, scores_of(setup, progress, census));
}

Outcome outcome_of(const Setup& setup, const Progress& progress, std::vector<Score> scores,
                   std::string_view round_word) {
  mark_conceded(progress, scores);
  Outcome outcome{.scores = std::move(scores), .rounds = progress.round};
  const auto unbeaten = static_cast<std::size_t>(std::ranges::count(outcome.scores, false, &Score::beaten));
  std::optional<int> best;
  for (std::size_t i = 0; i < outcome.scores.size(); ++i) {
    const Score& score = outcome.scores[i];
    if (score.conceded || (score.beaten && unbeaten > 0) || score.points < best) continue;
    outcome.winners = score.points == best ? SideIds{} : SideIds{SideId{i}};
    best = score.points;
  }
  outcome.reason = reason_for(setup, progress, outcome, unbeaten, round_word);
  return outcome;
}

void announce(const Outcome& outcome, Journal& journal) {
  GameOver over{.reason = outcome.reason};
  if (!outcome.winners.empty()) over.side = outcome.winners.front();
  for (const Score& score : outcome.scores) over.points.push_back(score.points);
  journal.add(over);
}

}  // namespace grapeshot
