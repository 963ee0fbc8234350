#include "playtest/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "playtest/interval.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot {
namespace {

/// The bounds are rounded outward, and nearly all is not called all, so that nothing claims too much.
std::string share_in_words(std::int64_t wins, std::int64_t trials, std::int64_t rivals, std::string_view of_what,
                           int looks = 1) {
  const auto [low, high] = leaders_interval(wins, trials, rivals, looks);
  const double share = std::min(per(wins, trials), wins < trials ? 0.99 : 1);
  return fmt::format("{:.0f}% of {}, between {:.0f} and {:.0f}", 100 * share, of_what, std::floor(100 * low),
                     std::ceil(100 * high));
}

std::string on_bots(const PlaytestReport& report, bool rotated) {
  const BotTotals best =
      std::ranges::max(report.bots, {}, [](const BotTotals& bot) { return per(bot.wins, bot.seats); });
  if (report.bots.size() == 1) return fmt::format("The {} bot played every side.", name_of(best.bot));
  if (!rotated) return "The sides had different bots, so this measures the bots as much as the scenario.";
  return fmt::format("The bots changed seats, and {} won {}.", name_of(best.bot),
                     share_in_words(best.wins, best.seats, std::ssize(report.bots), "those that it played"));
}

}  // namespace

PlainVerdict verdict_on(const PlaytestReport& report, bool rotated) {
  if (report.games == 0) return {"No game was played to its end."};
  const SideReport& leader = *std::ranges::max_element(report.sides, {}, &SideReport::wins);
  const std::string games = games_in_words(report.games);
  if (leader.wins == 0) return {fmt::format("Nobody won in {}.", games), on_bots(report, rotated)};
  return {fmt::format("{} won {}.", capitalised(leader.wins_as()),
                      share_in_words(leader.wins, report.games, std::ssize(report.rivals()), games, report.looks)),
          (report.uneven ? "The sides are not even. " : "The sides may be even: luck could explain any gap. ") +
              on_bots(report, rotated)};
}

PlainVerdict verdict_on_sweep(std::span<const PlaytestReport> reports) {
  // A large difference that luck explains must not hide a smaller one that it does not.
  const auto weight = [](const Estimate& share) { return std::pair{share.is_more_than_luck(), std::abs(share.mean)}; };
  const PlaytestReport* best = nullptr;
  const SideDifference* gain = nullptr;
  for (const PlaytestReport& report : reports) {
    for (const SideDifference& side : report.differences) {
      if (gain != nullptr && weight(side.share) <= weight(gain->share)) continue;
      best = &report;
      gain = &side;
    }
  }
  if (gain == nullptr) return reports.front().verdict;
  if (gain->share.mean == 0) {
    return {fmt::format("No value changed any side’s wins in {}.", games_in_words(best->games))};
  }
  const double mean = gain->share.mean;
  const double low = gain->share.joint_low;
  const double high = gain->share.joint_high;
  const double sign = std::copysign(1.0, mean);
  const std::string first = reports.front().setting.value();
  return {fmt::format("With {}, {} won {:.1f} {} games in 100 than with {}, between {:.1f} and {:.1f}.",
                      best->setting_words, gain->name, 100 * sign * mean, mean > 0 ? "more" : "fewer",
                      first.substr(first.find('=') + 1), 100 * std::min(sign * low, sign * high),
                      100 * std::max(sign * low, sign * high)),
          gain->share.is_more_than_luck() ? "That is more than luck." : "Luck could explain it."};
}

}  // namespace grapeshot
