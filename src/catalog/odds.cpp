#include "catalog/odds.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "catalog/form.hpp"
#include "catalog/settings.hpp"
#include "odds/budget.hpp"
#include "odds/trials.hpp"
#include "rules/odds_case.hpp"

namespace grapeshot {
namespace {

/// All the range bands of one case share a budget of this many single answers.
constexpr std::int64_t budgets_for_bands = 4;

MeasureOdds with_no_likelihoods(const OddsMeasure& measure) {
  MeasureOdds odds{.name = measure.name, .label = measure.label, .results = measure.results, .sought = measure.sought};
  if (measure.results.empty()) odds.mean = 0;
  return odds;
}

Likelihood& add_likelihood(MeasureOdds& odds, int value, double share) {
  if (odds.mean) *odds.mean += value * share;
  OddsWord word = odds.mean ? OddsWord{std::to_string(value), std::to_string(value)} : odds.results.at(value);
  return odds.likelihoods.emplace_back(Likelihood{std::move(word.name), std::move(word.label), share});
}

OddsAnswer exact_or_estimated(const OddsCase& posed, OddsBudget budget) {
  OddsAnswer answer;
  for (const OddsMeasure& measure : posed.measures()) answer.measures.push_back(with_no_likelihoods(measure));

  std::vector<std::vector<TallyChance>> exact;
  const auto enumerate = [&] {
    for (const Weights& weights : posed.exact()) exact.push_back(weights.chances());
  };
  if (within_steps(budget.steps, enumerate)) {
    for (std::size_t i = 0; i < exact.size(); ++i) {
      for (TallyChance& chance : exact[i]) {
        add_likelihood(answer.measures.at(i), chance.tally.front(), chance.share).fraction = std::move(chance.fraction);
      }
    }
    return answer;
  }

  const Trials trials = run_trials([&](Dice& dice) { return posed.play(dice); }, budget.dice);
  answer.trials = trials.played;
  answer.margin = z95 / (2 * std::sqrt(trials.played));
  for (std::size_t i = 0; i < trials.counts.size(); ++i) {
    for (const auto& [value, count] : trials.counts[i]) {
      const auto [low, high] = wilson_interval(count, trials.played);
      add_likelihood(answer.measures.at(i), value, static_cast<double>(count) / trials.played).interval = {low, high};
    }
  }
  return answer;
}

/// The longest range in the same band as `from`.
Length end_of_band(const OddsCase& posed, Length from, Length reach) {
  const int band = posed.at_range(from)->band();
  std::int64_t inside = from.thou();
  for (std::int64_t outside = reach.thou() + 1; outside - inside > 1;) {
    const std::int64_t middle = (inside + outside) / 2;
    (posed.at_range(Length::from_thou(middle))->band() == band ? inside : outside) = middle;
  }
  return Length::from_thou(inside);
}

std::vector<OddsBand> bands_of(const OddsCase& posed, Length reach) {
  std::vector<std::pair<Length, Length>> spans;
  for (Length from; from <= reach; from = spans.back().second + Length::from_thou(1)) {
    spans.emplace_back(from, end_of_band(posed, from, reach));
  }
  const std::int64_t sharing = std::max<std::int64_t>(budgets_for_bands, std::ssize(spans));
  const OddsBudget whole;
  const OddsBudget each{whole.steps * budgets_for_bands / sharing, whole.dice * budgets_for_bands / sharing};
  std::vector<OddsBand> bands;
  for (const auto& [from, to] : spans) {
    bands.push_back({from.stored(), to.stored(), exact_or_estimated(*posed.at_range(from), each)});
    // Only shares are drawn, and fractions can run to hundreds of digits.
    for (MeasureOdds& measure : bands.back().answer.measures) {
      for (Likelihood& likelihood : measure.likelihoods) likelihood.fraction.reset();
    }
  }
  return bands;
}

}  // namespace

std::vector<GameQuestions> questions_of(std::span<const RuleSet> games) {
  std::vector<GameQuestions> all;
  for (const RuleSet& game : games) {
    all.push_back({std::string{game.name}, std::string{game.title}});
    for (const OddsQuestion& question : game.questions) {
      QuestionCard card{std::string{question.name}, std::string{question.about}};
      for (const std::string_view word : split(question.example, ' ')) {
        if (!word.empty()) card.example.emplace_back(word);
      }
      all.back().questions.push_back(std::move(card));
    }
  }
  return all;
}

Result<Value> book_rules(std::string_view game, Settings settings) {
  return find_rule_set(game).and_then([&](const RuleSet* rule_set) -> Result<Value> {
    if (settings.empty()) return rule_set->default_rules();
    return with_settings(rule_set->default_rules(), settings);
  });
}

Result<Value> scenario_rules(std::string_view game, const Scenario& scenario) {
  auto rules = book_rules(game);
  if (!rules) return rules;
  if (const Board& board = scenario.board(); board.game != game) {
    return refuse(fmt::format(R"("{}" is a scenario for {}, not {})", board.title, board.game, game));
  }
  const Value document = scenario.document();
  for (const char* part : {"options", "tables"}) rules->set(part, *document.find(part));
  return rules;
}

OddsHouse odds_house_of(const Scenario& scenario) {
  return {scenario.board().game, scenario.board().title, house_rules_of(scenario.document())};
}

Result<std::shared_ptr<const OddsCase>> pose_odds(std::string_view game, std::string_view question, Settings given,
                                                  const Value& rules) {
  const auto rule_set = find_rule_set(game);
  if (!rule_set) return refuse(rule_set.error());
  const std::vector<OddsQuestion>& questions = (*rule_set)->questions;
  const auto asked = std::ranges::find(questions, question, &OddsQuestion::name);
  if (asked == questions.end()) return refuse(unknown_name("question", question, names_of(questions)));
  return parse_words(given).and_then([&](const Value& words) { return asked->pose(words, rules); });
}

Result<OddsAnswer> answer_odds(const OddsCase& posed, OddsBudget budget) {
  if (const auto sound = posed.form().result(); !sound) return refuse(sound.error());
  return exact_or_estimated(posed, budget);
}

OddsAnswered answer_in_full(const OddsCase& posed) {
  const OddsForm form = posed.form();
  OddsAnswered answered{.fields = form.fields()};
  if (auto answer = answer_odds(posed)) {
    answered.answer = std::move(*answer);
  } else {
    answered.problem = answer.error();
  }
  // If the only problem is that the target is out of range, the other ranges can still be answered.
  if (form.reach() && posed.at_range({})->form().result()) answered.bands = bands_of(posed, *form.reach());
  return answered;
}

}  // namespace grapeshot
