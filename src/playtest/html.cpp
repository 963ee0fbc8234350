#include "playtest/html.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.hpp"
#include "catalog/catalog.hpp"
#include "markup/html.hpp"
#include "markup/svg_map.hpp"
#include "playtest/html_map.hpp"

namespace grapeshot {
namespace {

std::string html_section(std::string_view kind, std::string_view title, std::string_view note, std::string_view body) {
  return fmt::format("<section class=\"{}\"><h2>{}</h2><p class=\"note\">{}</p>{}</section>\n", kind, html_text(title),
                     html_text(note), body);
}

std::string html_bar(const ReportRow& row) {
  if (!row.bar) return "";
  std::string bar = fmt::format(R"(<i class="fill" style="width:{:.2f}%"></i>)", 100 * *row.bar);
  if (row.interval) {
    bar += fmt::format(R"(<i class="whisker" style="left:{:.2f}%;width:{:.2f}%"></i>)", 100 * row.interval->low,
                       100 * (row.interval->high - row.interval->low));
  }
  return fmt::format(R"(<span class="track{}">{}</span>)", row.interval ? " share" : "", bar);
}

std::string html_table(const ReportTable& table, const Board& board, std::string_view kind) {
  const bool barred = std::ranges::any_of(table.rows, [](const ReportRow& row) { return row.bar.has_value(); });
  const bool nested = std::ranges::any_of(table.rows, &ReportRow::part);
  std::string html = fmt::format(R"(<table class="{}"><thead><tr>)", nested ? "nested" : "flat");
  for (const std::string& heading : table.headings) {
    html += fmt::format(R"(<th scope="col">{}</th>)", html_text(heading));
  }
  html += barred ? R"(<td class="bar"></td></tr></thead><tbody>)" : "</tr></thead><tbody>";
  for (const ReportRow& row : table.rows) {
    html += fmt::format(R"(<tr class="{} {}"><th scope="row">{}</th>)", colour_class(board, row.side),
                        row.part ? "part" : "whole", html_text(row.cells.front()));
    for (const std::string& cell : std::span{row.cells}.subspan(1)) html += "<td>" + html_text(cell) + "</td>";
    html += barred ? R"(<td class="bar">)" + html_bar(row) + "</td></tr>" : "</tr>";
  }
  return html_section(kind, table.title, table.note, html + "</tbody></table>");
}

std::string html_verdict(const PlainVerdict& verdict) {
  return fmt::format("<p class=\"verdict\"><strong>{}</strong> {}</p>\n", html_text(verdict.headline),
                     html_text(verdict.comment));
}

std::string html_games(const ReportSection& section) {
  if (section.games.empty()) return "";
  std::string cards;
  for (const GameToWatch& game : section.games) {
    cards += fmt::format(R"(<li class="{}"><h3>{}</h3><p>{}</p><code>{}</code></li>)",
                         colour_class(section.board, game.winner), game.title, html_text(game.story),
                         html_text(game.command));
  }
  return html_section("wide", "Games to watch", how_to_watch, R"(<ul class="games">)" + cards + "</ul>");
}

std::string html_card(std::string_view title, std::string_view text, std::string_view code) {
  return fmt::format("<li><h3>{}</h3><p>{}</p><code>{}</code></li>", html_text(title), html_text(text),
                     html_text(code));
}

std::string html_findings(const std::vector<Finding>& findings) {
  std::string cards;
  for (const Finding& finding : findings) cards += html_card(finding.headline, finding.evidence, finding.command);
  return cards.empty() ? "" : html_section("wide", "Findings", how_to_watch, R"(<ul class="games">)" + cards + "</ul>");
}

std::string html_remedies(const std::vector<Remedy>& remedies) {
  std::string cards;
  for (const Remedy& remedy : remedies) cards += html_card(remedy.change, remedy.evidence, "--set " + remedy.setting);
  return cards.empty()
             ? ""
             : html_section("wide", "Changes", "The smallest is first.", R"(<ul class="games">)" + cards + "</ul>");
}

std::string html_rules(const ReportTable& unused, const ReportTable& used) {
  std::string rules;
  for (const ReportRow& row : unused.rows) {
    rules += fmt::format("<dt>{}</dt><dd>{}</dd>", row.cells[0], html_text(row.cells[1]));
  }
  std::string counts;
  for (const ReportRow& row : used.rows) {
    counts += fmt::format("<li><b>{}</b> {}</li>", html_text(row.cells[0]), html_text(row.cells[1]));
  }
  return html_section("half", unused.title, unused.note, rules.empty() ? "" : "<dl>" + rules + "</dl>") +
         html_section("half", used.title, used.note, R"(<ul class="counts">)" + counts + "</ul>");
}

/// `number` is the section's place in the report, which keeps the ids on the page apart.
std::string html_details(const ReportSection& section, std::size_t number) {
  if (!has_games(section)) return "";
  std::string html = html_findings(section.findings);
  for (const ReportTable& table : section.exhibits) {
    html += html_table(table, section.board, table.rows.front().interval ? "wide" : "half");
  }
  html += html_section("wide", "Where figures fell", section.falls.note,
                       html_maps(section.board, section.falls, fmt::format("terrain-{}", number)));
  html += html_games(section) + html_rules(section.unused_rules, section.used_rules);
  return R"(<div class="sections">)" + html + "</div>";
}

/// The values side by side, and then each in full, folded away.
std::string html_comparison(const Presentation& shown) {
  std::string tables = html_remedies(shown.report.remedies);
  for (const ReportTable& table : shown.report.comparison) tables += html_table(table, shown.widest_board, "wide");
  std::string html = R"(<div class="sections">)" + tables + "</div>";
  for (std::size_t i = 0; i < shown.report.chapters.size(); ++i) {
    const ReportSection& section = shown.report.chapters[i];
    html += fmt::format("<details><summary>{} in full</summary>{}{}</details>\n", html_text(section.title),
                        html_verdict(section.verdict), html_details(section, i));
  }
  return html;
}

}  // namespace

std::string html_report(const Presentation& shown) {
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
<header><p class="kicker">A play-test · {game}</p><h1>{title}</h1><ul>{conditions}</ul></header>
<main>{findings}</main>
<footer>Played by Grapeshot. Digest {digest}.</footer>
</body>
</html>
)";
  const TrialReport& report = shown.report;
  std::string conditions;
  for (const std::string& phrase : report.circumstances) conditions += "<li>" + html_text(phrase) + "</li>";
  const std::string body = shown.compares ? html_comparison(shown) : html_details(report.chapters.front(), 0);
  return fmt::format(page, fmt::arg("title", html_text(shown.board.title)),
                     fmt::arg("style", std::string{data_files().at("playtest/report.css")}.append(map_style())),
                     fmt::arg("game", html_text(find_rule_set(shown.board.game).value()->title)),
                     fmt::arg("conditions", conditions), fmt::arg("findings", html_verdict(report.verdict) + body),
                     fmt::arg("digest", shown.digest.stored()));
}

}  // namespace grapeshot
