#include "trainer/self_play.hpp"

#include <cmath>
#include <map>

#include <stdexcept>
#include "base/lists.hpp"
#include "bots/directives.hpp"
#include "catalog/catalog.hpp"
#include "generator/generator.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot::trainer {
namespace {

constexpr std::size_t one_round_in = 4;
constexpr std::size_t one_order_in = 12;
constexpr double examples_a_game = 4;
constexpr double share_for_the_margin = 0.25;

ScenarioPtr battle_of(const std::string& game, int seed) {
  GenerateScenario ask{.game = game, .seed = seed, .size = seed % 4 == 0 ? BattleSize::medium : BattleSize::small};
  ask.sides = seed % 5 == 0 ? 4 : 2;
  const auto document = draft_scenario(ask);
  return document ? load_scenario(*document).value() : nullptr;
}

double result_of(const Outcome& outcome, const Stocktaking& stock, SideId rival) {
  double margin = 0;
  for (std::size_t side = 0; side < stock.teams.size(); ++side) {
    if (stock.teams[side] == SideId{}) margin += outcome.scores[side].points;
    if (stock.teams[side] == rival) margin -= outcome.scores[side].points;
  }
  double result = margin == 0 ? 0.5 : static_cast<double>(margin > 0);
  if (among(outcome.winners, SideId{})) result = 1;
  if (among(outcome.winners, rival)) result = 0;
  return std::lerp(result, 1 / (1 + std::exp(-2 * margin / static_cast<double>(stock.spread_of_points))),
                   share_for_the_margin);
}

/// What a side began with is taken off, less and less as the game goes on. Otherwise a battle in which many weak
/// figures face a few strong ones would teach that figures are worth nothing.
std::vector<Lead> leads_in(const Stocktaking& now, const Stocktaking& start, SideId rival) {
  std::vector<Lead> leads;
  const auto add = [&](const Stocktaking& stock, double share) {
    for (const Asset& asset : stock.assets) {
      const double amount = share * static_cast<double>(asset.amounts[0] - asset.amounts[rival.index()]) / 1000;
      const auto known = std::ranges::find(leads, asset.name, &Lead::asset);
      if (known != leads.end()) {
        known->amount += amount;
      } else if (amount != 0) {
        leads.push_back({asset.name, asset.unit, amount});
      }
    }
  };
  add(now, 1);
  add(start, (static_cast<double>(now.gone) / Stocktaking::whole_game) - 1);
  return leads;
}

/// Gives the stock at the start of each round, and at some orders between.
std::vector<Stocktaking> play_game(Game& game, int most_orders, SeededDice& dice) {
  Journal journal{.keeps_events = false};
  game.begin(dice, journal);
  std::vector<Stocktaking> stocks;
  std::map<SideId, std::optional<planning::Directive>> plans;
  for (int orders = 0, round = 0; orders < most_orders && !game.waiting_for().empty(); ++orders) {
    const bool is_new_round = std::exchange(round, game.round()) != game.round();
    if (is_new_round) plans.clear();
    if (is_new_round || dice.below(one_order_in) == 0) stocks.push_back(stock_of(game));
    const SideId side = game.waiting_for().front();
    const auto view = game.as_seen_by(side);
    const auto [plan, is_first] = plans.try_emplace(side);
    if (is_first && dice.below(one_round_in) == 0) {
      const std::vector directives = directives_beside(*view, view->regular_order(side));
      if (!directives.empty()) plan->second = directives[dice.below(directives.size())];
    }
    const Order order = plan->second ? view->directed_order(side, *plan->second) : view->regular_order(side);
    if (const auto given = game.give(order, dice, journal); !given) throw std::logic_error{given.error().describe()};
  }
  return stocks;
}

}  // namespace

std::vector<Example> play_battle(const std::string& game, int seed, int games) {
  std::vector<Example> examples;
  const ScenarioPtr scenario = battle_of(game, seed);
  for (int index = 0; scenario && index < games; ++index) {
    SeededDice dice{static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(index)};
    const auto played = scenario->set_up();
    const std::vector<Stocktaking> stocks = play_game(*played, order_cap(*scenario), dice);
    const Outcome outcome = played->outcome().value();
    for (const Stocktaking& stock : stocks) {
      for (const SideId rival : stock.rivals) {
        if (rival == SideId{} || !among(stock.rivals, SideId{})) continue;
        Example& example = examples.emplace_back(Example{seed, rival.stored(), stock.gone});
        example.result = result_of(outcome, stock, rival);
        example.weight = examples_a_game / static_cast<double>(stocks.size() * (stock.rivals.size() - 1));
        example.leads = leads_in(stock, stocks.front(), rival);
      }
    }
  }
  return examples;
}

}  // namespace grapeshot::trainer
