#include "playtest/html.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.hpp"
#include "catalog/catalog.hpp"
#include "markup/html.hpp"
#include "playtest/circumstances.hpp"
#include "playtest/exhibits.hpp"
#include "playtest/falls.hpp"
#include "playtest/html_map.hpp"
#include "playtest/verdict.hpp"

namespace grapeshot {
namespace {

std::string html_section(std::string_view kind, std::string_view title, std::string_view note, std::string_view body) {
  return fmt::format("<section class=\"{}\"><h2>{}</h2><p class=\"note\">{}</p>{}</section>\n", kind, html_text(title),
                     html_text(note), body);
}

std::string html_bar(const ExhibitRow& row) {
  if (!row.bar) return "";
  std::string bar = fmt::format(R"(<i class="fill" style="width:{:.2f}%"></i>)", 100 * *row.bar);
  if (row.interval) {
    bar += fmt::format(R"(<i class="whisker" style="left:{:.2f}%;width:{:.2f}%"></i>)", 100 * row.interval->low,
                       100 * (row.interval->high - row.interval->low));
  }
  return fmt::format(R"(<span class="track{}">{}</span>)", row.interval ? " share" : "", bar);
}

std::string html_exhibit(const Exhibit& exhibit, const Board& board, std::string_view kind) {
  const bool barred = std::ranges::any_of(exhibit.rows, [](const ExhibitRow& row) { return row.bar.has_value(); });
  const bool nested = std::ranges::any_of(exhibit.rows, &ExhibitRow::part);
  std::string table = fmt::format(R"(<table class="{}"><thead><tr>)", nested ? "nested" : "flat");
  for (const std::string& heading : exhibit.headings) {
    table += fmt::format(R"(<th scope="col">{}</th>)", html_text(heading));
  }
  table += barred ? R"(<td class="bar"></td></tr></thead><tbody>)" : "</tr></thead><tbody>";
  for (const ExhibitRow& row : exhibit.rows) {
    table += fmt::format(R"(<tr class="{} {}"><th scope="row">{}</th>)", colour_class(board, row.side),
                         row.part ? "part" : "whole", html_text(row.cells.front()));
    for (const std::string& cell : std::span{row.cells}.subspan(1)) table += "<td>" + html_text(cell) + "</td>";
    table += barred ? R"(<td class="bar">)" + html_bar(row) + "</td></tr>" : "</tr>";
  }
  return html_section(kind, exhibit.title, exhibit.note, table + "</tbody></table>");
}

std::string html_verdict(const PlainVerdict& verdict) {
  return fmt::format("<p class=\"verdict\"><strong>{}</strong> {}</p>\n", html_text(verdict.headline),
                     html_text(verdict.comment));
}

std::string html_notable(const PlaytestReport& report, const Board& board) {
  if (report.notable.empty()) return "";
  std::string cards;
  for (const NotableGame& game : report.notable) {
    cards += fmt::format(R"(<li class="{}"><h3>{}</h3><p>{}</p><code>{}</code></li>)", colour_class(board, game.winner),
                         title_of(game), html_text(story_of(game, report)), html_text(game.command));
  }
  return html_section("wide", "Games to watch", how_to_watch, R"(<ul class="games">)" + cards + "</ul>");
}

std::string html_rules(const PlaytestReport& report) {
  const Exhibit unused = unused_rules_exhibit(report);
  std::string rules;
  for (const ExhibitRow& row : unused.rows) {
    rules += fmt::format("<dt>{}</dt><dd>{}</dd>", row.cells[0], html_text(row.cells[1]));
  }
  const Exhibit used = clauses_exhibit(report);
  std::string counts;
  for (const ExhibitRow& row : used.rows) {
    counts += fmt::format("<li><b>{}</b> {}</li>", html_text(row.cells[0]), html_text(row.cells[1]));
  }
  return html_section("half", unused.title, unused.note, rules.empty() ? "" : "<dl>" + rules + "</dl>") +
         html_section("half", used.title, used.note, R"(<ul class="counts">)" + counts + "</ul>");
}

std::string html_details(const PlaytestReport& report, const Scenario& scenario, std::size_t batch) {
  if (report.games == 0) return "";
  const Board& board = scenario.board();
  std::string sections = html_exhibit(wins_exhibit(report), board, "wide");
  for (const Exhibit& exhibit : detail_exhibits(report)) {
    sections += html_exhibit(exhibit, board, exhibit.rows.front().interval ? "wide" : "half");
  }
  sections += html_section("wide", "Where figures fell", falls_in_words(scenario, report),
                           html_maps(scenario, report, fmt::format("terrain-{}", batch)));
  return R"(<div class="sections">)" + sections + html_notable(report, board) + html_rules(report) + "</div>";
}

std::string html_comparison(const PlainVerdict& verdict, std::span<const PlaytestReport> reports, const Board& board) {
  std::string sections;
  for (const Exhibit& exhibit : comparison_exhibits(reports)) sections += html_exhibit(exhibit, board, "wide");
  return html_verdict(verdict) + R"(<div class="sections">)" + sections + "</div>";
}

std::string html_in_full(std::string_view title, const PlaytestReport& report, const Batch& batch, std::size_t number) {
  return fmt::format("<details><summary>{} in full</summary>{}{}</details>\n", html_text(title),
                     html_verdict(report.verdict), html_details(report, *batch.scenario, number));
}

std::string html_sweep(const Experiment& experiment, const std::vector<PlaytestReport>& reports) {
  std::string page = html_comparison(verdict_on_sweep(reports), reports, experiment.widest_board());
  for (std::size_t i = 0; i < reports.size(); ++i) {
    page += html_in_full(*reports[i].setting, reports[i], experiment.batches[i], i);
  }
  return page;
}

std::string html_page(const Board& board, const std::vector<std::string>& phrases, const std::string& body,
                      Digest digest) {
  constexpr std::string_view page = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}: a play-test</title>
<style>{style}</style>
</head>
<body>
<header><p class="kicker">A play-test · {game}</p><h1>{title}</h1><ul>{circumstances}</ul></header>
<main>{findings}</main>
<footer>Played by Grapeshot. Digest {digest}.</footer>
</body>
</html>
)";
  std::string circumstances;
  for (const std::string& phrase : phrases) circumstances += "<li>" + html_text(phrase) + "</li>";
  return fmt::format(
      page, fmt::arg("title", html_text(board.title)), fmt::arg("style", data_files().at("playtest/report.css")),
      fmt::arg("game", html_text(find_rule_set(board.game).value()->title)), fmt::arg("circumstances", circumstances),
      fmt::arg("findings", body), fmt::arg("digest", digest.stored()));
}

}  // namespace

std::string html_report(const Findings& findings) {
  const Experiment& experiment = findings.experiment;
  const std::vector<PlaytestReport> reports = reports_of(experiment, findings.totals);
  const PlaytestReport& first = reports.front();
  const std::string body = experiment.recipe.sweep
                               ? html_sweep(experiment, reports)
                               : html_verdict(first.verdict) + html_details(first, *experiment.scenario, 0);
  return html_page(experiment.scenario->board(), circumstances_of(findings), body, first.digest);
}

std::string html_report(const Experiment& experiment, const BalanceReport& balance) {
  const std::vector<BalancePart> parts = parts_of(experiment, balance);
  const Board* widest = &experiment.scenario->board();
  std::string in_full;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto& [title, report, batch] = parts[i];
    in_full += html_in_full(title, report, batch, i);
    if (batch.bots.size() > widest->sides.size()) widest = &batch.scenario->board();
  }
  return html_page(experiment.scenario->board(), circumstances_of(experiment, balance),
                   html_comparison(balance.verdict, balance.tried, *widest) + in_full,
                   parts.empty() ? Digest{} : parts.front().report.digest);
}

}  // namespace grapeshot
