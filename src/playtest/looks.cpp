#include "playtest/looks.hpp"

#include <algorithm>

#include "playtest/interval.hpp"
#include "playtest/report.hpp"

namespace grapeshot {
namespace {

constexpr std::int64_t first_look = 100;
/// A side is clearly ahead if its share is surely this far over an even one.
constexpr double clear_lead = 0.05;
/// The sides are clearly even if every share is surely this near to an even one.
constexpr double clearly_even = 0.10;

}  // namespace

Looks::Looks(Experiment whole) : whole_{std::move(whole)}, wanted_{std::min(first_look, whole_.recipe.games)} {
  for (std::int64_t games = wanted_; games < whole_.recipe.games; games *= 2) ++whole_.looks;
}

std::optional<Experiment> Looks::next() const {
  if (is_over_) return std::nullopt;
  Experiment lot = whole_;
  lot.first = totals_.games;
  lot.recipe.games = wanted_;
  return lot;
}

void Looks::take(const Totals& lot) {
  totals_.add(lot);
  const bool was_cut_short = totals_.games < wanted_;
  is_over_ = was_cut_short || wanted_ == whole_.recipe.games || is_clear();
  if (!is_over_ || was_cut_short)
    wanted_ = was_cut_short ? whole_.recipe.games : std::min(2 * wanted_, whole_.recipe.games);
}

bool Looks::is_clear() const {
  const PlaytestReport report = reports_of(whole_, {&totals_, 1}).front();
  const SideIds rivals = report.rivals();
  const std::int64_t decided = report.games - report.draws - report.unfinished;
  const double even = 1.0 / static_cast<double>(rivals.size());
  bool is_even = decided > 0;
  for (const SideId side : rivals) {
    const auto [low, high] =
        leaders_interval(report.sides[side.index()].wins, decided, std::ssize(rivals), whole_.looks);
    if (decided > 0 && low > even + clear_lead) return true;
    is_even = is_even && low > even - clearly_even && high < even + clearly_even;
  }
  return is_even;
}

PlaytestResults Looks::results() const {
  PlaytestResults results{.experiment = whole_, .totals = {totals_}, .was_clear_early = wanted_ < whole_.recipe.games};
  results.experiment.recipe.games = wanted_;
  return results;
}

}  // namespace grapeshot
