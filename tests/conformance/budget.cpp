#include "conformance/budget.hpp"

#include <algorithm>
#include <cstdlib>

#include "playtest/play_out.hpp"

namespace grapeshot::conformance {
namespace {

constexpr int figures_in_a_skirmish = 25;
constexpr int figures_in_a_battle = 100;
constexpr int fewest_rounds = 2;

// For one game: its figures times its rounds, and its figures times the orders that are sampled.
constexpr int figure_rounds = 1'000;
constexpr int figure_orders = 60'000;
constexpr int hurry = 3;

const char* games_limit() { return std::getenv("GRAPESHOT_CONFORMANCE_GAMES"); }

/// With those that no seat plays.
int all_figures_in(const Scenario& scenario) {
  int figures = figures_in(scenario.board());
  for (const SideLook& side : scenario.board().others) figures += side.figures;
  return std::max(1, figures);
}

int share_of(int budget, const Scenario& scenario) {
  return budget / (is_hurried() ? hurry : 1) / all_figures_in(scenario);
}

}  // namespace

std::size_t most_games_for_a_check(std::size_t wanted) {
  const char* limit = games_limit();
  return limit == nullptr ? wanted : std::clamp<std::size_t>(std::stoul(limit), 1, wanted);
}

bool is_hurried() { return games_limit() != nullptr; }

bool is_battle(const Scenario& scenario) { return all_figures_in(scenario) >= figures_in_a_battle; }

int stride_for(const Scenario& scenario) { return 1 + (all_figures_in(scenario) / figures_in_a_skirmish); }

int orders_to_sample(const Scenario& scenario) { return share_of(figure_orders, scenario); }

std::vector<std::string> cut_to_size(const Scenario& scenario) {
  const int rounds = std::max(fewest_rounds, share_of(figure_rounds, scenario));
  if (!is_battle(scenario) || rounds >= scenario.set_up()->scene().rounds) return {};
  return {"rounds=" + std::to_string(rounds)};
}

}  // namespace grapeshot::conformance
