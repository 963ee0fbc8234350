#include "catalog/odds.hpp"

#include <fmt/core.h>

#include <span>

#include "base/codec.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot::cli {
namespace {

// Longer fractions are left out, as they would push the bars off the screen. `--json` has them all.
constexpr std::size_t longest_fraction_shown = 21;
/// The counts at either end that are together rarer than this share a row.
constexpr double rarest_tail = 0.0005;

Value questions_document(std::span<const RuleSet> games) {
  Value::List questions;
  for (const RuleSet& game : games) {
    for (const OddsQuestion& question : game.questions) {
      questions.emplace_back(Value::Object{{"game", to_value(game.name)},
                                           {"name", to_value(question.name)},
                                           {"about", to_value(question.about)},
                                           {"example", to_value(question.example)}});
    }
  }
  return Value{Value::Object{{"questions", Value{std::move(questions)}}}};
}

void print_questions(std::span<const RuleSet> games) {
  for (const RuleSet& game : games) {
    if (&game != games.data()) print_line();
    print_line(game.title);
    std::vector<Row> rows;
    for (const OddsQuestion& question : game.questions) {
      rows.push_back({std::string{question.name}, std::string{question.about}});
      rows.push_back({"", fmt::format("grapeshot odds {} {} {}", game.name, question.name, question.example)});
    }
    print_table("<<", rows);
  }
}

Result<> list_questions(const OddsArguments& arguments) {
  std::span<const RuleSet> games = rule_sets();
  if (arguments.game) {
    const auto game = find_rule_set(*arguments.game);
    if (!game) return refuse(game.error());
    games = {*game, 1};
  }
  if (arguments.json) {
    print_document(questions_document(games));
  } else {
    print_questions(games);
  }
  return {};
}

/// An object of measures, each an object of its values.
template <class Say>
Value by_value(const OddsAnswer& answer, const Say& say) {
  Value all{Value::Object{}};
  for (const MeasureOdds& measure : answer.measures) {
    Value::Object values;
    for (const Likelihood& likelihood : measure.likelihoods)
      values.push_back({likelihood.value, to_value(say(likelihood))});
    all.set(measure.name, Value{std::move(values)});
  }
  return all;
}

Value answer_document(const OddsAnswer& answer) {
  Value document{Value::Object{{"exact", Value{!answer.trials}}}};
  if (answer.trials) {
    document.set("trials", to_value(*answer.trials));
    document.set("measures", by_value(answer, [](const Likelihood& each) { return each.share; }));
    document.set("intervals", by_value(answer, [](const Likelihood& each) { return each.interval; }));
  } else {
    document.set("measures", by_value(answer, [](const Likelihood& each) { return each.fraction; }));
  }
  return document;
}

/// How many from `first` on share a row: none, or more than two.
template <class Iterator>
std::size_t tail_length(Iterator first, const Iterator& last) {
  std::size_t length = 0;
  for (double share = 0; first != last && first->fraction && (share += first->share) < rarest_tail; ++first) ++length;
  return length > 2 ? length : 0;
}

Row tail_row(std::span<const Likelihood> tail) {
  double share = 0;
  for (const Likelihood& likelihood : tail) share += likelihood.share;
  return {"", tail.front().label + " to " + tail.back().label, "", percent(share), ""};
}

std::string precisely(const Likelihood& likelihood, bool with_fractions) {
  if (likelihood.interval) return percent(likelihood.interval->low) + " to " + percent(likelihood.interval->high);
  return with_fractions ? likelihood.fraction.value_or("") : "";
}

void print_measure(const MeasureOdds& measure) {
  print_line(measure.mean ? fmt::format("{}: {:.2f} on average", measure.label, *measure.mean) : measure.label);
  const std::span all{measure.likelihoods};
  const std::size_t low = measure.mean ? tail_length(all.begin(), all.end()) : 0;
  const std::size_t high = measure.mean ? tail_length(all.rbegin(), all.rend()) : 0;
  const auto shown = all.subspan(low, all.size() - low - high);
  const bool with_fractions = std::ranges::all_of(
      shown, [](const Likelihood& each) { return each.fraction && each.fraction->size() <= longest_fraction_shown; });

  std::vector<Row> rows;
  if (low > 0) rows.push_back(tail_row(all.first(low)));
  for (const Likelihood& each : shown) {
    rows.push_back({"", each.label, precisely(each, with_fractions), percent(each.share), bar(each.share)});
  }
  if (high > 0) rows.push_back(tail_row(all.last(high)));
  print_table(measure.mean ? "<>>><" : "<<>><", rows);
}

void print_answer(const OddsAnswer& answer) {
  if (answer.trials) {
    print_paragraph(fmt::format("An estimate, from {} trials, with 95% intervals. A larger --steps may make it exact.",
                                with_commas(*answer.trials)));
  }
  for (const MeasureOdds& measure : answer.measures) {
    if (answer.trials || &measure != answer.measures.data()) print_line();
    print_measure(measure);
  }
}

Result<Value> rules_for(const OddsArguments& arguments, const std::string& game) {
  if (!arguments.scenario) return book_rules(game, arguments.settings);
  return open_scenario({*arguments.scenario, arguments.settings}).and_then([&](const ScenarioPtr& scenario) {
    return scenario_rules(game, *scenario);
  });
}

}  // namespace

Result<> run(const OddsArguments& arguments) {
  if (!arguments.game || !arguments.question) return list_questions(arguments);
  const auto rules = rules_for(arguments, *arguments.game);
  if (!rules) return refuse(rules.error());
  const auto posed = pose_odds(*arguments.game, *arguments.question, arguments.given, *rules);
  if (!posed) return refuse(posed.error());
  const auto answer = answer_odds(**posed, {.steps = arguments.steps.value_or(OddsBudget{}.steps)});
  if (!answer) return refuse(answer.error());
  if (arguments.json) {
    print_document(answer_document(*answer));
  } else {
    print_answer(*answer);
  }
  return {};
}

}  // namespace grapeshot::cli
