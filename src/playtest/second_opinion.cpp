#include "playtest/second_opinion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/lists.hpp"
#include "playtest/interval.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot {
namespace {

constexpr std::int64_t most_games_by_veterans = 40;
constexpr int most_nodes_for_veterans = 300;

/// By Newcombe's interval for the difference between two shares.
bool shares_differ(std::int64_t wins, std::int64_t games, std::int64_t other_wins, std::int64_t other_games,
                   std::int64_t rivals) {
  if (per(wins, games) < per(other_wins, other_games)) {
    std::swap(wins, other_wins);
    std::swap(games, other_games);
  }
  const double higher = per(wins, games);
  const double lower = per(other_wins, other_games);
  return higher - lower > std::hypot(higher - leaders_interval(wins, games, rivals).low,
                                     leaders_interval(other_wins, other_games, rivals).high - lower);
}

}  // namespace

Experiment with_veterans(const Experiment& experiment) {
  Recipe recipe = experiment.recipe;
  std::ranges::fill(recipe.bots, Player::veteran);
  recipe.games = std::min(recipe.games, most_games_by_veterans);
  recipe.nodes = std::min(recipe.nodes, most_nodes_for_veterans);
  return prepare_experiment(std::move(recipe), experiment.scenario).value();
}

SecondOpinion second_opinion_on(const PlaytestReport& report, const Experiment& veterans, const Totals& totals) {
  SecondOpinion opinion{.games = totals.games, .nodes = veterans.recipe.nodes};
  for (std::size_t side = 0; side < report.sides.size(); ++side) opinion.wins.push_back(totals.of(SideId{side}).wins);
  const auto gain = [&](SideId side) {
    return per(opinion.wins[side.index()], opinion.games) - per(report.sides[side.index()].wins, report.games);
  };
  const SideIds rivals = report.rivals();
  const SideIds changed = those(rivals, [&](SideId side) {
    return shares_differ(opinion.wins[side.index()], opinion.games, report.sides[side.index()].wins, report.games,
                         std::ssize(rivals));
  });
  opinion.disagrees = !changed.empty();
  const std::size_t side = std::ranges::max(opinion.disagrees ? changed : rivals, {}, gain).index();
  opinion.text =
      fmt::format("With a veteran in every seat, {} won {} of {} ({}), against {} before. {}",
                  report.sides[side].wins_as(), opinion.wins[side], games_in_words(opinion.games),
                  percent(per(opinion.wins[side], opinion.games)), percent(per(report.sides[side].wins, report.games)),
                  opinion.disagrees ? "The two bots disagree: who wins here depends on how well the sides are played."
                                    : "The two bots agree, as far as so few games can show.");
  return opinion;
}

}  // namespace grapeshot
