#include "bots/appraisal.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <numeric>
#include <utility>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/lists.hpp"
#include "rules/wording.hpp"

namespace grapeshot {
namespace {

using Weights = std::map<std::string, Weight, std::less<>>;

const Weights& weights_of(const std::string& game) {
  static const auto by_game = [] {
    std::map<std::string, Weights> read;
    const Value file = shipped_toml("bots/veteran.toml");
    for (const auto& [name, table] : members_in(file)) {
      for (const auto& [asset, weight] : members_in(table)) read[name][asset] = from_value<Weight>(weight).value();
    }
    return read;
  }();
  static const Weights untrained{{std::string{fighters}, {150, 150, 100}},
                                 {std::string{planning::scored}, {200, 300, 500}}};
  return by_game.contains(game) ? by_game.at(game) : untrained;
}

/// An asset that the trainer never met is worth what the game guesses.
const Weight& weight_of(const Weights& weights, const Asset& asset) {
  const auto found = weights.find(asset.name);
  if (found != weights.end()) return found->second;
  return weights.find(asset.unit == planning::Ledger::Unit::points ? planning::scored : fighters)->second;
}

/// e to the power of minus so many thousandths, in whole numbers so that every platform agrees. It is out of 2^30.
std::int64_t falling_off(std::int64_t thousandths) {
  constexpr std::int64_t one = std::int64_t{1} << 30U;
  constexpr std::int64_t next_to_nothing = 12'000;
  std::int64_t power = one - (one / 256 * std::min(thousandths, next_to_nothing) / 1000);
  for (int squarings = 0; squarings < 8; ++squarings) power = power * power / one;
  return power;
}

/// Over the best of the other teams.
std::int64_t lead_of(const Stocktaking& stock, const std::vector<std::int64_t>& worths, SideId side) {
  std::optional<std::int64_t> best;
  for (std::size_t other = 0; other < worths.size(); ++other) {
    if (stock.teams[other] != stock.teams[side.index()]) best = std::max(worths[other], best.value_or(worths[other]));
  }
  return worths[side.index()] - best.value_or(0);
}

}  // namespace

std::array<int, 3> blend_at(int gone) {
  const int past_the_middle = (2 * gone) - Stocktaking::whole_game;
  return {std::max(0, -past_the_middle), Stocktaking::whole_game - std::abs(past_the_middle),
          std::max(0, past_the_middle)};
}

std::vector<std::int64_t> worths_of(const Stocktaking& stock, const std::string& game) {
  const Weights& weights = weights_of(game);
  const std::array blend = blend_at(stock.gone);
  std::vector<std::int64_t> worths(stock.teams.size());
  std::vector<std::int64_t> of_points(stock.teams.size());
  for (const Asset& asset : stock.assets) {
    const Weight& weight = weight_of(weights, asset);
    const std::int64_t now = std::inner_product(blend.begin(), blend.end(), weight.begin(), std::int64_t{0});
    std::vector<std::int64_t>& sums = asset.unit == planning::Ledger::Unit::points ? of_points : worths;
    for (std::size_t side = 0; side < sums.size(); ++side)
      sums[side] += now * asset.amounts[stock.teams[side].index()] / (std::int64_t{100} * Stocktaking::whole_game);
  }
  // However far ahead on points, a side can still be beaten in the field, so a lead counts for less as it grows.
  const std::int64_t most_for_a_lead = 3000 + (std::int64_t{5} * stock.gone);
  const std::int64_t best = std::ranges::max(of_points);
  for (std::size_t side = 0; side < worths.size(); ++side) {
    const std::int64_t behind = best - of_points[side];
    worths[side] -= most_for_a_lead * behind / square_root((most_for_a_lead * most_for_a_lead) + (behind * behind));
  }
  return worths;
}

std::vector<std::int64_t> chances_from(const Stocktaking& stock, const std::vector<std::int64_t>& worths) {
  std::vector<std::int64_t> chances(worths.size());
  std::int64_t best = std::numeric_limits<std::int64_t>::min();
  for (const SideId team : stock.rivals) best = std::max(best, worths[team.index()]);
  std::int64_t all = 0;
  for (const SideId team : stock.rivals) all += falling_off(best - worths[team.index()]);
  for (std::size_t side = 0; side < chances.size(); ++side) {
    if (all > 0 && among(stock.rivals, stock.teams[side]))
      chances[side] = ((sure_win * falling_off(best - worths[side])) + (all / 2)) / all;
  }
  return chances;
}

std::vector<std::int64_t> chances_from(const Stocktaking& stock, const Outcome& outcome) {
  std::vector<std::int64_t> chances(stock.teams.size());
  if (outcome.winners.empty()) return chances_from(stock, chances);
  for (const SideId side : outcome.winners) chances.at(side.index()) = sure_win;
  return chances;
}

std::int64_t appraise(const Game& game, const Board& board, SideId side) {
  const Stocktaking stock = stock_of(game);
  if (stock.teams.empty()) return 0;
  const std::vector<std::int64_t> worths = worths_of(stock, board.game);
  const std::int64_t lead = lead_of(stock, worths, side);
  const auto outcome = game.outcome();
  const std::int64_t chance = (outcome ? chances_from(stock, *outcome) : chances_from(stock, worths))[side.index()];
  constexpr std::int64_t half_the_margin = 5000;
  return ((4 * ((2 * chance) - sure_win)) + (sure_win * lead / (half_the_margin + std::abs(lead)))) / 5;
}

std::int64_t gain_since(const Stocktaking& before, const Game& game, const Board& board, SideId side) {
  Stocktaking stock = stock_of(game);
  for (const Asset& asset : before.assets) {
    for (std::int64_t& amount : stock.assets.emplace_back(asset).amounts) amount = -amount;
  }
  if (before.rivals.size() > 2) {
    const std::size_t team = stock.teams[side.index()].index();
    for (Asset& asset : stock.assets) asset.amounts[team] = std::exchange(asset.amounts, {})[team];
  }
  const std::int64_t lead = lead_of(stock, worths_of(stock, board.game), side);
  constexpr std::int64_t half_the_gain = 2300;
  return sure_win * lead / (half_the_gain + std::abs(lead));
}

}  // namespace grapeshot
