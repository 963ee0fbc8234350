#include <fmt/core.h>

#include <span>

#include "base/codec.hpp"
#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot::cli {
namespace {

// Longer ones would push the bars off the screen. `--json` has them all.
constexpr std::size_t longest_fraction_shown = 21;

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

Value measures_document(const std::vector<MeasureOdds>& measures) {
  Value all{Value::Object{}};
  for (const MeasureOdds& measure : measures) {
    Value chances{Value::Object{}};
    for (const Likelihood& likelihood : measure.likelihoods) chances.set(likelihood.value, Value{likelihood.fraction});
    all.set(measure.name, std::move(chances));
  }
  return Value{Value::Object{{"measures", std::move(all)}}};
}

void print_measures(const std::vector<MeasureOdds>& measures) {
  std::vector<Row> rows;
  for (const MeasureOdds& measure : measures) {
    if (!rows.empty()) rows.emplace_back();
    for (const Likelihood& likelihood : measure.likelihoods) {
      rows.push_back({&likelihood == measure.likelihoods.data() ? measure.name : "", likelihood.value,
                      likelihood.fraction.size() <= longest_fraction_shown ? likelihood.fraction : "",
                      percent(likelihood.share), bar(likelihood.share)});
    }
  }
  print_table("<>>><", rows);
}

}  // namespace

Result<> run(const OddsArguments& arguments) {
  if (!arguments.game || !arguments.question) return list_questions(arguments);
  const auto measures = ask_odds(*arguments.game, *arguments.question, arguments.given, arguments.settings);
  if (!measures) return refuse(measures.error());
  if (arguments.json) {
    print_document(measures_document(*measures));
  } else {
    print_measures(*measures);
  }
  return {};
}

}  // namespace grapeshot::cli
