#include "generator/evening.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "catalog/catalog.hpp"
#include "catalog/validate.hpp"
#include "playtest/batch.hpp"
#include "playtest/play_out.hpp"
#include "scenario/sentences.hpp"

namespace grapeshot::generator {
namespace {

constexpr int games_in_a_lot = 32;
constexpr int most_lots = 24;
constexpr int lots_to_come_near = 5;
constexpr int games_to_be_sure = 256;
constexpr int effort_ashore = 2;
constexpr int effort_afloat = 5;
constexpr int lots_to_judge_a_mission = 3;
constexpr int fewest_figures = 4;

// In thousandths of the games.
constexpr int fair_enough = 60;
constexpr int hopeless = 150;
constexpr int most_doubt = 150;
constexpr int rarest_mission = 40;

struct Tally {
  int games = 0;
  std::vector<int> wins;  ///< By side. Team-mates have the same.

  void add(const Totals& lot, std::size_t sides) {
    games += games_in_a_lot;
    wins.resize(sides);
    for (std::size_t side = 0; side < sides; ++side) wins[side] += static_cast<int>(lot.of(SideId{side}).wins);
  }

  int share(std::size_t side) const { return 1000 * wins[side] / games; }
  int mean_share() const {
    return 1000 * std::reduce(wins.begin(), wins.end()) / games / static_cast<int>(wins.size());
  }
  /// About one standard error of a share.
  int luck() const { return 500 / static_cast<int>(square_root(games)); }

  /// The most that a side is off this share.
  int gap_from(int even) const {
    int gap = 0;
    for (std::size_t side = 0; side < wins.size(); ++side) gap = std::max(gap, std::abs(share(side) - even));
    return gap;
  }

  bool is_surely_fair() const { return games >= games_to_be_sure && may_be_fair(); }
  bool may_be_fair() const { return gap_from(mean_share()) <= fair_enough + (games < games_to_be_sure ? luck() : 0); }
  bool is_hopeless() const { return gap_from(mean_share()) > hopeless + luck(); }
};

/// A tenth more figures is worth about a fifth of the games. `caution` shortens the step, once the search has overshot.
std::vector<int> adjusted(std::vector<int> strengths, const Tally& tally, int caution, int most) {
  const std::vector<int> before = strengths;
  for (std::size_t side = 0; side < strengths.size(); ++side) {
    const int change = strengths[side] * (tally.mean_share() - tally.share(side)) / (2500 * caution);
    strengths[side] = std::clamp(strengths[side] + change, fewest_figures, most);
  }
  if (strengths != before) return strengths;
  const auto [loser, winner] = std::ranges::minmax_element(tally.wins);
  int& weaker = strengths[loser - tally.wins.begin()];
  int& stronger = strengths[winner - tally.wins.begin()];
  if (stronger > fewest_figures && (stronger > weaker || weaker == most)) {
    --stronger;
  } else if (weaker < most) {
    ++weaker;
  }
  return strengths;
}

std::optional<Evened> evenest_of(const std::map<std::vector<int>, Tally>& tallies, int even, std::int64_t effort) {
  std::optional<Evened> best;
  for (const auto& [tried, tally] : tallies) {
    const Evened evened{tried, tally.gap_from(even) + (2 * tally.luck()), effort};
    if (!best || evened.doubt < best->doubt) best = evened;
  }
  return best;
}

/// Whether some side has next to no hope of scoring but by putting enemies out.
bool has_idle_mission(const Setup& setup, const Totals& totals) {
  std::vector<std::int64_t> paid(setup.sides.size());
  for (const ObjectiveTotals& row : totals.objectives) {
    const auto is_its_mission = [&](const Objective& objective) {
      return objective.kind != ObjectiveKind::put_out && label_of(objective) == row.label;
    };
    if (std::ranges::any_of(setup.objectives, is_its_mission)) paid.at(row.side.index()) += row.games_scored;
  }
  return 1000 * std::ranges::min(paid) < rarest_mission * totals.games;
}

int effort_of_an_order(const Scenario& scenario) {
  return scenario.set_up()->scene().vessels.empty() ? effort_ashore : effort_afloat;
}

}  // namespace

bool Evened::will_do() const { return doubt <= most_doubt; }

std::optional<Evened> even_out(const Design& design, std::vector<int> strengths, std::uint64_t seed,
                               std::int64_t most_effort, int threads) {
  const std::size_t sides = strengths.size();
  const int even = 1000 / static_cast<int>(design.stock->two_teams ? 2 : sides);
  const int most = std::min(most_figures_of(design), 2 * std::ranges::max(strengths));
  std::map<std::vector<int>, Tally> tallies;
  Totals all;
  ScenarioPtr scenario;
  std::size_t last_leader = sides;
  std::int64_t effort = 0;
  int effort_each = 0;
  for (int lot = 0, caution = 1; lot < most_lots && effort < most_effort; ++lot) {
    if (!scenario) {
      const Value document = document_of(design, strengths);
      if (!problems_of_scenario(document).empty()) break;
      scenario = load_scenario(document).value();
      effort_each = effort_of_an_order(*scenario);
    }
    const Batch batch{scenario,       std::vector(sides, Player::regular),
                      false,          Digest{}.add(seed).add(lot).number(),
                      games_in_a_lot, order_cap(*scenario)};
    const Totals totals = play_batch(batch, threads);
    effort += totals.orders * effort_each;
    Tally& tally = tallies[strengths];
    tally.add(totals, sides);
    all.add(totals);
    if (lot + 1 == lots_to_judge_a_mission && has_idle_mission(design.setup, all)) break;
    if (tally.is_surely_fair() || (lot >= lots_to_come_near && tally.is_hopeless())) break;
    if (tally.may_be_fair()) continue;
    const auto leader = static_cast<std::size_t>(std::ranges::max_element(tally.wins) - tally.wins.begin());
    if (std::exchange(last_leader, leader) != leader && lot > 0) ++caution;
    const std::vector<int> next = adjusted(strengths, tally, caution, most);
    if (std::exchange(strengths, next) == next) break;
    scenario.reset();
  }
  auto evened = evenest_of(tallies, even, effort);
  if (evened && has_idle_mission(design.setup, all)) evened->doubt += most_doubt;
  return evened;
}

}  // namespace grapeshot::generator
