#include "cli/print_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal.hpp"
#include "playtest/circumstances.hpp"
#include "playtest/exhibits.hpp"
#include "playtest/falls.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot::cli {
namespace {

void print_heading(std::string_view title, std::string_view note) {
  print_line();
  print_paragraph(fmt::format("{}. {}", title, note));
}

void print_verdict(const PlainVerdict& verdict) {
  print_line();
  print_line(verdict.headline);
  if (!verdict.comment.empty()) print_paragraph(verdict.comment);
}

void print_exhibit(const Exhibit& exhibit) {
  std::vector<Row> rows{exhibit.headings};
  for (const ExhibitRow& row : exhibit.rows) {
    Row& cells = rows.emplace_back(row.cells);
    if (row.part) cells.front().insert(0, "  ");
    if (row.bar) cells.push_back(bar(*row.bar));
  }
  print_heading(exhibit.title, exhibit.note);
  print_table("<" + std::string(exhibit.headings.size() - 1, '>') + "<", rows);
}

/// A character is a square wide and two deep, which keeps the table's shape.
void print_falls(const Scenario& scenario, const PlaytestReport& report) {
  constexpr std::array shades{" ", "·", "░", "▒", "▓", "█"};
  print_heading("Where figures fell", falls_in_words(scenario, report));
  const std::int64_t square = report.square_size.thou();
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> falls;
  std::int64_t most = 0;
  for (const auto& [at, figures] : falls_of(report.losses)) {
    most = std::max(most, falls[{at.x.thou() / square, at.y.thou() / (2 * square)}] += figures);
  }
  if (most == 0) return;

  const Layout& table = scenario.board().table;
  std::string edge;
  for (std::int64_t column = 0; column * square < table.width.thou(); ++column) edge += "─";
  print_line("  ┌" + edge + "┐");
  for (std::int64_t row = 0; row * 2 * square < table.depth.thou(); ++row) {
    std::string line;
    for (std::int64_t column = 0; column * square < table.width.thou(); ++column) {
      const std::int64_t figures = falls[{column, row}];
      line += shades.at(((figures * (std::ssize(shades) - 1)) + most - 1) / most);
    }
    print_line("  │" + line + "│");
  }
  print_line("  └" + edge + "┘");
}

void print_rules(const PlaytestReport& report) {
  constexpr std::size_t clauses_in_a_row = 6;
  const Exhibit used = clauses_exhibit(report);
  std::vector<Row> rows;
  for (const ExhibitRow& clause : used.rows) {
    if (rows.empty() || rows.back().size() == clauses_in_a_row) rows.emplace_back();
    rows.back().push_back(fmt::format("{:>4} {:>7}", clause.cells[0], clause.cells[1]));
  }
  print_heading(used.title, used.note);
  print_table(std::string(clauses_in_a_row, '<'), rows);

  const Exhibit unused = unused_rules_exhibit(report);
  rows.clear();
  for (const ExhibitRow& rule : unused.rows) rows.push_back(rule.cells);
  print_heading(unused.title, unused.note);
  print_table("><", rows);
}

void print_notable(const PlaytestReport& report) {
  if (report.notable.empty()) return;
  print_heading("Games to watch", how_to_watch);
  for (const NotableGame& game : report.notable) {
    print_line(fmt::format("  {}. {}", title_of(game), story_of(game, report)));
    print_line("    " + game.command);
  }
}

void print_details(const Scenario& scenario, const PlaytestReport& report) {
  print_verdict(report.verdict);
  if (report.games == 0) return;
  print_exhibit(wins_exhibit(report));
  for (const Exhibit& exhibit : detail_exhibits(report)) print_exhibit(exhibit);
  print_falls(scenario, report);
  print_rules(report);
  print_notable(report);
}

}  // namespace

void print_comparison(const PlainVerdict& verdict, std::span<const PlaytestReport> reports) {
  print_verdict(verdict);
  for (const Exhibit& exhibit : comparison_exhibits(reports)) print_exhibit(exhibit);
}

void print_findings(const Findings& findings) {
  const Experiment& experiment = findings.experiment;
  const std::vector<PlaytestReport> reports = reports_of(experiment, findings.totals);
  print_line(fmt::format("{}: {}", experiment.scenario->board().title, fmt::join(circumstances_of(findings), ", ")));
  if (experiment.recipe.sweep) {
    print_comparison(verdict_on_sweep(reports), reports);
  } else {
    print_details(*experiment.scenario, reports.front());
  }

  std::int64_t orders = 0;
  std::vector<std::string> digests;
  for (const PlaytestReport& report : reports) {
    orders += report.orders;
    digests.push_back(report.digest.stored());
  }
  print_line();
  print_paragraph(
      fmt::format("{} in {:.2f} s, digest {}.", counted(orders, "order"), findings.seconds, listed(digests)));
  if (findings.shard) print_line("To merge this shard, play it with --json and keep the output.");
}

}  // namespace grapeshot::cli
