#include "playtest/balance.hpp"

#include <stdexcept>

#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/lab.hpp"
#include "cli/print_report.hpp"
#include "cli/terminal.hpp"
#include "playtest/html.hpp"
#include "playtest/numerals.hpp"

namespace grapeshot::cli {
namespace {

Value balance_document(const Variation& variation, const BalanceReport& balance) {
  Value document{Value::Object{{"name", to_value(variation.name)},
                               {"value", balance.value.empty() ? Value{} : parse_word(balance.value)},
                               {"verdict", to_value(balance.verdict)},
                               {"stopped", to_value(!balance.check)}}};
  Value::List tried;
  for (const PlaytestReport& report : balance.tried) tried.push_back(document_of(report));
  document.set("tried", Value{std::move(tried)});
  if (balance.check) document.set("check", document_of(*balance.check));
  return document;
}

}  // namespace

Result<> run(const BalanceArguments& arguments) {
  const auto variation = parse_variation(arguments.vary.value_or("")).map_error(blame("--vary"));
  if (!variation) return refuse(variation.error());
  const auto experiment = open_experiment(arguments.batch);
  if (!experiment) return refuse(experiment.error());
  if (auto writable = check_output(arguments.report.html, files_of(arguments.batch.scenario)); !writable) {
    return writable;
  }

  const auto balance = find_balance(experiment->recipe, experiment->scenario, *variation, threads_for(arguments.batch),
                                    watch_games(std::nullopt));
  clear_progress();
  if (!balance) return refuse(blame("--vary")(balance.error()));

  const auto print = [&] {
    if (arguments.report.json) {
      print_document(balance_document(*variation, *balance));
      return;
    }
    print_line(experiment->scenario->board().title + ": " + games_in_words(arguments.batch.games) + " a value");
    print_report(presentation_of(*experiment, *balance));
  };
  publish(arguments.report, [&] { return html_report(presentation_of(*experiment, *balance)); }, print);
  if (!balance->check) throw std::runtime_error{"stopped before the search was over"};
  return {};
}

}  // namespace grapeshot::cli
