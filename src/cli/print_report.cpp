#include "cli/print_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "cli/terminal.hpp"
#include "playtest/loss_map.hpp"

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

void print_with_bars(const ReportTable& table) {
  std::vector<Row> rows{table.headings};
  for (const ReportRow& row : table.rows) {
    Row& cells = rows.emplace_back(row.cells);
    if (row.part) cells.front().insert(0, "  ");
    if (row.bar) cells.push_back(bar(*row.bar));
  }
  print_heading(table.title, table.note);
  print_table("<" + std::string(table.headings.size() - 1, '>') + "<", rows);
}

/// Each character stands for one square across and two down, which keeps the table's proportions.
void print_loss_map(const Layout& table, const LossMap& map) {
  constexpr std::array shades{" ", "·", "░", "▒", "▓", "█"};
  print_heading("Where figures fell", map.note);
  const std::int64_t square = map.square_size.thou();
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> losses;
  std::int64_t most = 0;
  for (const auto& [at, figures] : losses_by_square(map.by_side)) {
    most = std::max(most, losses[{at.x.thou() / square, at.y.thou() / (2 * square)}] += figures);
  }
  if (most == 0) return;

  std::string edge;
  for (std::int64_t column = 0; column * square < table.width.thou(); ++column) edge += "─";
  print_line("  ┌" + edge + "┐");
  for (std::int64_t row = 0; row * 2 * square < table.depth.thou(); ++row) {
    std::string line;
    for (std::int64_t column = 0; column * square < table.width.thou(); ++column) {
      const std::int64_t figures = losses[{column, row}];
      line += shades.at(((figures * (std::ssize(shades) - 1)) + most - 1) / most);
    }
    print_line("  │" + line + "│");
  }
  print_line("  └" + edge + "┘");
}

void print_rules(const ReportTable& used, const ReportTable& unused) {
  constexpr std::size_t clauses_in_a_row = 6;
  std::vector<Row> rows;
  for (const ReportRow& clause : used.rows) {
    if (rows.empty() || rows.back().size() == clauses_in_a_row) rows.emplace_back();
    rows.back().push_back(fmt::format("{:>4} {:>7}", clause.cells[0], clause.cells[1]));
  }
  print_heading(used.title, used.note);
  print_table(std::string(clauses_in_a_row, '<'), rows);

  rows.clear();
  for (const ReportRow& rule : unused.rows) rows.push_back(rule.cells);
  print_heading(unused.title, unused.note);
  print_table("><", rows);
}

void print_games(const std::vector<GameToWatch>& games) {
  if (games.empty()) return;
  print_heading("Games to watch", how_to_watch);
  for (const GameToWatch& game : games) {
    print_line(fmt::format("  {}. {}", game.title, game.story));
    print_line("    " + game.command);
  }
}

void print_findings(const std::vector<Finding>& findings) {
  if (!findings.empty()) print_heading("Findings", "Each command saves a game that shows one.");
  for (const Finding& finding : findings) {
    print_line();
    print_paragraph(finding.headline + " " + finding.evidence);
    print_line("    " + finding.command);
  }
}

void print_details(const ReportSection& section) {
  if (!has_games(section)) return;
  print_findings(section.findings);
  for (const ReportTable& table : section.exhibits) print_with_bars(table);
  print_loss_map(section.board.table, section.falls);
  print_rules(section.used_rules, section.unused_rules);
  print_games(section.games);
}

}  // namespace

void print_report(const Presentation& shown) {
  print_verdict(shown.report.verdict);
  for (const Remedy& remedy : shown.report.remedies) {
    print_line();
    print_paragraph(fmt::format("{}. {}", remedy.change, remedy.evidence));
    print_line("    --set " + replaced(replaced(remedy.setting, {"["}, "."), {"]"}, ""));
  }
  for (const ReportTable& table : shown.report.comparison) print_with_bars(table);
  if (!shown.compares) print_details(shown.report.chapters.front());
}

void print_results(const PlaytestResults& results) {
  const Presentation shown = presentation_of(results);
  print_line(fmt::format("{}: {}", shown.board.title, fmt::join(shown.report.circumstances, ", ")));
  print_report(shown);

  std::int64_t orders = 0;
  std::vector<std::string> digests;
  for (const Totals& totals : results.totals) {
    orders += totals.orders;
    digests.push_back(digest_of(totals).stored());
  }
  print_line();
  print_paragraph(
      fmt::format("{} in {:.2f} s, digest {}.", counted(orders, "order"), results.seconds, listed(digests)));
  if (results.shard) print_line("To merge this shard, play it with --json and keep the output.");
}

}  // namespace grapeshot::cli
