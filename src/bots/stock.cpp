#include "bots/stock.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "bots/stock_entries.hpp"

namespace grapeshot {

Stocktaking stock_of(const Game& game) {
  Stocktaking stock;
  game.survey([&](const planning::Survey& survey) {
    const Position& now = survey.now;
    const Teams& teams = now.setup.lineup.teams;
    planning::Ledger ledger;
    enter_forces(survey, ledger);
    enter_threats(survey, game.waiting_for(), ledger);
    enter_objectives(now, survey.abilities, ledger);
    survey.take_stock(ledger);

    stock.gone = Stocktaking::whole_game * (now.progress.round - 1) / std::max(1, now.setup.rounds - 1);
    stock.spread_of_points = ledger.spread_of_points();
    stock.has_secret_scores = ledger.has_secret_scores();
    for (const SideId side : ids_below<SideId>(now.setup.lineup.seats)) {
      stock.teams.push_back(teams.of(side));
      const bool is_in = among(now.census.unbeaten, side) && !among(now.progress.conceded, side);
      if (is_in && !among(stock.rivals, teams.of(side))) stock.rivals.push_back(teams.of(side));
    }
    // Luck in a fight grows as the root of its numbers.
    const std::int64_t figures = std::ranges::count_if(now.census.figures, has_joined);
    const auto all_teams = static_cast<std::int64_t>(teams.count(stock.teams));
    const std::int64_t tenths_of_a_figure = std::max<std::int64_t>(10, square_root(200 * figures / all_teams));

    stock.assets.reserve(ledger.entries().size());
    for (const planning::Ledger::Entry& entry : ledger.entries()) {
      Asset& asset = stock.assets.emplace_back(Asset{entry.name, entry.unit});
      const bool is_points = entry.unit == planning::Ledger::Unit::points;
      const std::int64_t tenths = is_points ? 10 * stock.spread_of_points : tenths_of_a_figure;
      for (std::size_t side = 0; side < stock.teams.size(); ++side)
        asset.amounts[stock.teams[side].index()] += 100 * entry.amounts[side] / tenths;
    }
  });
  return stock;
}

}  // namespace grapeshot
