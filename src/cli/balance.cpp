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

Value evening_document(const EveningReport& evening) {
  Value::List reports;
  for (const BalancePart& part : evening.parts) reports.push_back(document_of(part.report));
  return Value{Value::Object{{"verdict", to_value(evening.verdict)},
                             {"remedies", to_value(evening.remedies)},
                             {"stopped", to_value(evening.stopped)},
                             {"reports", Value{std::move(reports)}}}};
}

Result<> even_up(const BalanceArguments& arguments) {
  const auto experiment = open_experiment(arguments.batch);
  if (!experiment) return refuse(experiment.error());
  if (auto writable = check_output(arguments.report.html, files_of(arguments.batch.scenario)); !writable)
    return writable;
  const Watcher watcher = watch_games(std::nullopt);
  EveningSearch search{*experiment};
  while (const auto next = search.next())
    search.take(play_batch(next->batches.front(), threads_for(arguments.batch), watcher));
  clear_progress();
  const EveningReport evening = search.report();
  const auto print = [&] {
    if (arguments.report.json) {
      print_document(evening_document(evening));
    } else {
      print_line(experiment->scenario->board().title);
      print_report(presentation_of(*experiment, evening));
    }
  };
  publish(arguments.report, [&] { return html_report(presentation_of(*experiment, evening)); }, print);
  if (evening.stopped) throw std::runtime_error{"stopped before the search was over"};
  return {};
}

}  // namespace

Result<> run(const BalanceArguments& arguments) {
  if (!arguments.vary) return even_up(arguments);
  const auto variation = parse_variation(*arguments.vary).map_error(blame("--vary"));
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
