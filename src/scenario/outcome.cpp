// T10, T23: who has won.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "rules/table_events.hpp"
#include "scenario/characters.hpp"
#include "scenario/objectives.hpp"

namespace grapeshot {
namespace {

/// T23. A side with no `team` is one by itself.
struct TeamStanding {
  std::string name;
  SideIds sides;  ///< Those that have not conceded, and so can win.
  int points = 0;
  bool beaten = true;
  bool is_team = false;
};

std::vector<TeamStanding> standings_of(const Setup& setup, const std::vector<Score>& scores) {
  std::vector<TeamStanding> teams(scores.size());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const SideSetup& side = setup.sides[i];
    TeamStanding& team = teams[setup.lineup.teams.of(SideId{i}).index()];
    team.name = side.team.value_or(side.name);
    team.is_team = side.team.has_value();
    team.points += scores[i].points;
    team.beaten = team.beaten && scores[i].beaten;
    if (!scores[i].conceded) team.sides.emplace_back(i);
  }
  std::erase_if(teams, [](const TeamStanding& team) { return team.sides.empty(); });
  return teams;
}

/// Null in a draw.
const TeamStanding* best_of(const std::vector<TeamStanding>& teams, std::size_t unbeaten) {
  const TeamStanding* winner = nullptr;
  std::optional<int> best;
  for (const TeamStanding& team : teams) {
    if ((team.beaten && unbeaten > 0) || team.points < best) continue;
    winner = team.points == best ? nullptr : &team;
    best = team.points;
  }
  return winner;
}

std::string why_it_ended(const Progress& progress, std::size_t unbeaten, std::string_view round_word) {
  if (unbeaten == 0) return "Every side is beaten.";
  if (progress.ending == Ending::thing_carried_off) return "The prize has been carried off.";
  if (progress.ending == Ending::event) return "That ends the game.";
  return capitalised(fmt::format("{} {} was the last.", round_word, progress.round));
}

}  // namespace

std::size_t count_unbeaten(const Setup& setup, const std::vector<Score>& scores) {
  SideIds sides;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (!scores[i].beaten) sides.emplace_back(i);
  }
  return setup.lineup.teams.count(sides);
}

Outcome outcome_of(const Setup& setup, const Progress& progress, const Census& census) {
  Outcome outcome = outcome_of(setup, progress, scores_of(setup, progress, census));
  outcome.characters = characters_in(setup, census);
  return outcome;
}

Outcome outcome_of(const Setup& setup, const Progress& progress, std::vector<Score> scores,
                   std::string_view round_word) {
  mark_conceded(progress, scores);
  Outcome outcome{.scores = std::move(scores), .rounds = progress.round};
  const std::vector<TeamStanding> teams = standings_of(setup, outcome.scores);
  const auto named = std::ranges::find_if(teams, [&](const TeamStanding& team) {
    return progress.story.winner && setup.lineup.teams.are_friends(team.sides.front(), *progress.story.winner);
  });
  const std::size_t unbeaten = count_unbeaten(setup, outcome.scores);
  const TeamStanding* winner = named != teams.end() ? &*named : best_of(teams, unbeaten);
  const std::string why = why_it_ended(progress, unbeaten, round_word);
  if (winner == nullptr) {
    outcome.reason = why + " The points are level: a draw.";
    return outcome;
  }
  outcome.winners = winner->sides;
  const std::string victory = "Victory to " + winner->name;
  if (named != teams.end()) {
    outcome.reason = fmt::format("That ends the game. {}.", victory);
  } else if (unbeaten != 1) {
    outcome.reason = fmt::format("{} {}, with {}.", why, victory, counted(winner->points, "point"));
  } else if (teams.size() == 1) {
    outcome.reason = victory + ", by concession.";
  } else {
    outcome.reason = fmt::format("{}, the last {} standing.", victory, winner->is_team ? "team" : "side");
  }
  return outcome;
}

void announce(const Outcome& outcome, Journal& journal) {
  GameOver over{.reason = outcome.reason};
  if (!outcome.winners.empty()) over.side = outcome.winners.front();
  for (const Score& score : outcome.scores) over.points.push_back(score.points);
  journal.add(over);
}

}  // namespace grapeshot
