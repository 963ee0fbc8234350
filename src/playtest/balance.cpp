#include "playtest/balance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/spelling.hpp"
#include "base/typography.hpp"
#include "catalog/settings.hpp"
#include "playtest/interval.hpp"

namespace grapeshot {
namespace {

using Imbalances = std::map<std::int64_t, Imbalance>;

std::int64_t evenest_of(const Imbalances& tried) {
  return std::ranges::min_element(tried, {}, [](const auto& step) { return step.second.gap; })->first;
}

/// Half way between a step that was tried and the next, if there is room.
std::optional<std::int64_t> halfway_after(Imbalances::const_iterator step) {
  const std::int64_t room = std::next(step)->first - step->first;
  if (room < 2) return std::nullopt;
  return step->first + (room / 2);
}

Result<Experiment> experiment_at(Recipe recipe, const ScenarioPtr& scenario, const Variation& variation,
                                 std::int64_t step) {
  recipe.sweep = Sweep{variation.name, {variation.value_at(step)}};
  return prepare_experiment(std::move(recipe), scenario);
}

/// Chooses the size of a step to suit the setting: `4.0..12.0` goes by tenths for a length, but by ones for rounds.
Variation in_steps_of_its_setting(const Variation& variation, const Scenario& scenario) {
  const std::int64_t one = std::llround(std::pow(10, variation.decimals));
  const bool has_whole_ends = variation.low % one == 0 && variation.high % one == 0;
  if (!has_whole_ends || !is_whole_setting(scenario.document(), variation.name)) return variation;
  return {.name = variation.name, .low = variation.low / one, .high = variation.high / one};
}

std::string_view advice_on(const BalanceReport& report) {
  const auto same_wins = [&](const PlaytestReport& other) {
    return std::ranges::equal(other.sides, report.tried.front().sides, {}, &SideReport::wins, &SideReport::wins);
  };
  if (std::ranges::all_of(report.tried, same_wins)) return " No value changed the wins: vary something else.";
  if (!report.check->uneven) return "";
  const auto same_leader = [&](const PlaytestReport& other) {
    return imbalance_of(other).leader == imbalance_of(*report.check).leader;
  };
  return std::ranges::all_of(report.tried, same_leader) ? " Try a wider range."
                                                        : " Try finer steps, or vary something else.";
}

PlainVerdict verdict_on_balance(const Variation& variation, const BalanceReport& report) {
  const auto evenest = std::ranges::find(report.tried, variation.name + "=" + report.value, &PlaytestReport::setting);
  const std::string headline = fmt::format("The evenest value tried is {}.", evenest->setting_words);
  if (!report.check) return {headline, "The search was stopped before its end."};
  return {headline, fmt::format("It was played again on fresh seeds. {} {}{}", report.check->verdict.headline,
                                report.check->verdict.comment, advice_on(report))};
}

}  // namespace

std::string Variation::value_at(std::int64_t step) const {
  return fmt::format("{:.{}f}", static_cast<double>(step) / std::pow(10, decimals), decimals);
}

Result<Variation> parse_variation(std::string_view typed) {
  constexpr int most_decimals = 3;
  constexpr double largest = 1e9;
  const std::string plain = plain_typography(typed);
  const std::string_view word = plain;
  const std::size_t equals = word.find('=');
  const std::size_t dots = word.find("..", equals);
  if (equals == 0 || dots == std::string_view::npos || word.find("...") != std::string_view::npos) {
    return refuse(fmt::format(R"("{}" should be NAME=LOW..HIGH, with two dots, as in rounds=4..12)", word));
  }

  Variation variation{.name = std::string{trimmed(word.substr(0, equals))}};
  std::vector<double> ends;
  for (const std::string_view end : {word.substr(equals + 1, dots - equals - 1), word.substr(dots + 2)}) {
    const auto number = from_value<double>(parse_setting(end));
    if (!number) return refuse(fmt::format(R"("{}" needs a number at each end, and "{}" is not one)", word, end));
    if (std::abs(*number) > largest) {
      return refuse(fmt::format("{} is too large; the ends of a range can be at most {:.0f} from 0", end, largest));
    }
    ends.push_back(*number);
    if (const std::size_t point = end.find('.'); point != std::string_view::npos) {
      variation.decimals = std::clamp(static_cast<int>(end.size() - point - 1), variation.decimals, most_decimals);
    }
  }
  if (ends[0] >= ends[1]) {
    return refuse(fmt::format(R"("{}" should be NAME=LOW..HIGH, with LOW below HIGH, as in rounds=4..12)", word));
  }
  variation.low = std::llround(ends[0] * std::pow(10, variation.decimals));
  variation.high = std::llround(ends[1] * std::pow(10, variation.decimals));
  if (variation.low == variation.high) {
    return refuse(fmt::format(R"(the ends of "{}" are too close; the smallest step is 0.001)", word));
  }
  return variation;
}

Imbalance imbalance_of(const PlaytestReport& report) {
  const std::int64_t won = report.games - report.draws - report.unfinished;
  if (won == 0) return {};
  const auto [least, most] = std::ranges::minmax_element(report.sides, {}, &SideReport::wins);
  return {per(most->wins - least->wins, won), static_cast<std::size_t>(most - report.sides.begin())};
}

std::optional<std::int64_t> next_to_try(const Variation& variation, const Imbalances& tried) {
  for (const int quarters : {0, 4, 2, 1, 3}) {
    const std::int64_t step = variation.low + ((variation.high - variation.low) * quarters / 4);
    if (!tried.contains(step)) return step;
  }
  for (auto step = tried.begin(); std::next(step) != tried.end(); ++step) {
    if (step->second.leader == std::next(step)->second.leader) continue;
    if (const auto between = halfway_after(step)) return between;
    break;
  }
  const auto evenest = tried.find(evenest_of(tried));
  if (evenest != tried.begin()) {
    if (const auto below = halfway_after(std::prev(evenest))) return below;
  }
  return std::next(evenest) != tried.end() ? halfway_after(evenest) : std::nullopt;
}

Result<BalanceSearch> BalanceSearch::start(const Recipe& recipe, const ScenarioPtr& scenario, const Variation& asked) {
  BalanceSearch search;
  search.recipe_ = recipe;
  search.scenario_ = scenario;
  search.variation_ = in_steps_of_its_setting(asked, *scenario);
  // Check that the scenario accepts the high end before any time is spent on the low one.
  return experiment_at(recipe, scenario, search.variation_, search.variation_.high).map([&](const Experiment& /*far*/) {
    return std::move(search);
  });
}

Result<std::optional<Experiment>> BalanceSearch::next() {
  if (stopped_ || check_) return std::nullopt;
  step_ = next_to_try(variation_, imbalances_);
  Recipe recipe = recipe_;
  if (!step_) recipe.seed ^= 1U;
  return experiment_at(recipe, scenario_, variation_, step_ ? *step_ : evenest_of(imbalances_))
      .map([&](const Experiment& experiment) { return std::optional{playing_ = experiment}; });
}

void BalanceSearch::take(const Totals& totals) {
  stopped_ = totals.games < recipe_.games;
  if (stopped_) return;
  PlaytestReport report = reports_of(playing_, {&totals, 1}).front();
  if (step_) imbalances_[*step_] = imbalance_of(report);
  (step_ ? reports_[*step_] : check_.emplace()) = std::move(report);
}

BalanceReport BalanceSearch::report() const {
  if (imbalances_.empty()) return {.verdict = {"No value was tried in full."}};
  BalanceReport balance{.value = variation_.value_at(evenest_of(imbalances_)), .check = check_};
  for (const auto& [step, tried] : reports_) balance.tried.push_back(tried);
  balance.verdict = verdict_on_balance(variation_, balance);
  return balance;
}

Result<BalanceReport> find_balance(const Recipe& recipe, const ScenarioPtr& scenario, const Variation& asked,
                                   int threads, const Watcher& watcher) {
  auto search = BalanceSearch::start(recipe, scenario, asked);
  if (!search) return refuse(search.error());
  while (true) {
    const auto next = search->next();
    if (!next) return refuse(next.error());
    if (!*next) return search->report();
    search->take(play_batch((*next)->batches.front(), threads, watcher));
  }
}

std::vector<BalancePart> parts_of(const Experiment& experiment, const BalanceReport& balance) {
  std::vector<BalancePart> parts;
  const auto add = [&](const PlaytestReport& report, const char* remark) {
    const std::string& setting = report.setting.value();
    const std::size_t equals = setting.find('=');
    Recipe recipe = experiment.recipe;
    recipe.seed = report.seed;
    recipe.sweep = Sweep{setting.substr(0, equals), {setting.substr(equals + 1)}};
    parts.push_back({report.setting_words + remark, report,
                     prepare_experiment(recipe, experiment.scenario).value().batches.front()});
  };
  if (balance.check) add(*balance.check, " on fresh seeds");
  for (const PlaytestReport& report : balance.tried) add(report, "");
  return parts;
}

}  // namespace grapeshot
