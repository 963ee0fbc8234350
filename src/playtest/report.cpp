#include "playtest/report.hpp"

#include "base/codec.hpp"
#include "playtest/interval.hpp"

namespace grapeshot {

std::vector<SideReport> side_reports(const Board& board, const Totals& totals) {
  const auto finished = static_cast<double>(totals.games - totals.unfinished);
  std::vector<SideReport> reports;
  for (std::size_t i = 0; i < totals.sides.size(); ++i) {
    const SideTotals& side = totals.sides[i];
    const Interval share = wilson_interval(side.wins, totals.games);
    reports.push_back({.name = board.sides[i].name,
                       .wins = side.wins,
                       .low = share.low,
                       .high = share.high,
                       .mean_score = finished > 0 ? static_cast<double>(side.points) / finished : 0});
  }
  return reports;
}

Digest digest_of(const Totals& totals) { return Digest{}.add(totals.games).add(totals.digest_sum); }

Value report(const Batch& batch, const Totals& totals, double seconds) {
  Value bots{Value::Object{}};
  for (const auto& [bot, counts] : totals.bots) bots.set(name_of(bot), to_value(counts));
  Value clauses{Value::Object{}};
  for (const auto& [clause, count] : totals.clauses) clauses.set(clause.id(), to_value(count));

  const Board& board = batch.scenario->board();
  return Value{Value::Object{{"scenario", to_value(board.scenario)},
                             {"seed", to_value(batch.seed)},
                             {"games", to_value(totals.games)},
                             {"draws", to_value(totals.draws)},
                             {"unfinished", to_value(totals.unfinished)},
                             {"refused_orders", to_value(totals.refused_orders)},
                             {"orders", to_value(totals.orders)},
                             {"seconds", to_value(seconds)},
                             {"digest", to_value(digest_of(totals))},
                             {"sides", to_value(side_reports(board, totals))},
                             {"bots", bots},
                             {"clauses", clauses}}};
}

}  // namespace grapeshot
