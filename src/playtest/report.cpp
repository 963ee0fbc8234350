#include "playtest/report.hpp"

#include "base/codec.hpp"
#include "playtest/interval.hpp"

namespace grapeshot {

std::vector<SideReport> side_reports(const Board& board, const Tally& tally) {
  const auto finished = static_cast<double>(tally.games - tally.unfinished);
  std::vector<SideReport> reports;
  for (std::size_t i = 0; i < tally.sides.size(); ++i) {
    const SideTally& side = tally.sides[i];
    const Interval share = wilson_interval(side.wins, tally.games);
    reports.push_back({.name = board.sides[i].name,
                       .wins = side.wins,
                       .low = share.low,
                       .high = share.high,
                       .mean_score = finished > 0 ? static_cast<double>(side.points) / finished : 0});
  }
  return reports;
}

Digest digest_of(const Tally& tally) { return Digest{}.add(tally.games).add(tally.digest_sum); }

Value report(const Batch& batch, const Tally& tally, double seconds) {
  Value bots{Value::Object{}};
  for (const auto& [bot, counts] : tally.bots) bots.set(name_of(bot), to_value(counts));
  Value clauses{Value::Object{}};
  for (const auto& [clause, count] : tally.clauses) clauses.set(clause.id(), to_value(count));

  const Board& board = batch.scenario->board();
  return Value{Value::Object{{"scenario", to_value(board.scenario)},
                             {"seed", to_value(batch.seed)},
                             {"games", to_value(tally.games)},
                             {"draws", to_value(tally.draws)},
                             {"unfinished", to_value(tally.unfinished)},
                             {"refused_orders", to_value(tally.refused_orders)},
                             {"orders", to_value(tally.orders)},
                             {"seconds", to_value(seconds)},
                             {"digest", to_value(digest_of(tally))},
                             {"sides", to_value(side_reports(board, tally))},
                             {"bots", bots},
                             {"clauses", clauses}}};
}

}  // namespace grapeshot
