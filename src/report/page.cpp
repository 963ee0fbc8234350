#include "report/page.hpp"

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "markup/html.hpp"
#include "markup/svg_map.hpp"
#include "report/round_map.hpp"
#include "saves/download.hpp"

namespace grapeshot::report {
namespace {

// The client shows what is in <style> and <body>, and runs the script from its own copy.
constexpr std::string_view page = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: a battle report</title>
<style>{map_style}{style}</style>
<script type="module">{script}addTools(document);</script>
</head>
<body><main class="battle-report">
<header><p class="kicker">Battle report</p><h1>{title}</h1><p>{subtitle}</p></header>
<p class="blurb">{blurb}</p>
<section><h2>The forces</h2><div class="sides">{forces}</div>{common_aims}</section>
<section class="story"><h2>The battle</h2>{story}</section>
<section><h2>{rounds_heading}</h2>{rounds}</section>
<section><h2>{result_heading}</h2><p class="verdict">{verdict}</p><div class="sides">{scores}</div></section>
<section class="for-forums"><h2>For a forum</h2>{posts}</section>
<footer>Played and written up with Grapeshot.</footer>
</main></body>
</html>
)";

std::string element(std::string_view tag, std::string_view text) {
  return text.empty() ? "" : fmt::format("<{0}>{1}</{0}>", tag, html_text(text));
}

std::string html_sides(const std::vector<SideEntry>& entries, const Chronicle& chronicle) {
  std::string html;
  for (const SideEntry& entry : entries) {
    std::string items;
    for (const std::string& line : entry.lines) items += element("li", line);
    html +=
        fmt::format(R"(<div class="side {}"><h3><svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">{}</svg>{}</h3>)"
                    R"({}<ul>{}</ul>{}</div>)",
                    colour_class(chronicle.board, entry.side), svg_token(chronicle, entry.side), html_text(entry.name),
                    element("small", entry.note), items, element("p", entry.aims));
  }
  return html;
}

/// Nobody knows where the figures stood at a real table, so its rounds have words alone.
std::string html_rounds(const WriteUp& text, const Chronicle& chronicle) {
  std::string maps;
  std::string diary;
  for (const Round& round : chronicle.rounds) {
    const std::string title = round_title(chronicle.board, round);
    const std::string& caption = text.captions.at(round.number);
    if (chronicle.real_table && round.number > 0) {
      diary += element("dt", title) + element("dd", caption);
      continue;
    }
    maps += fmt::format(R"(<figure>{}<figcaption><button type="button" data-map="{}-{}.png" )"
                        R"(aria-label="Save as PNG: {}" hidden>Save as PNG</button>{}</figcaption></figure>)",
                        svg_round(chronicle, round), file_stem(chronicle.board.scenario), round.number,
                        html_text(title), element("p", caption));
  }
  return fmt::format(R"(<div class="rounds">{}{}</div>)", maps, diary.empty() ? "" : "<dl>" + diary + "</dl>");
}

std::string html_post(std::string_view language, std::string_view post) {
  return fmt::format(R"(<div><textarea readonly aria-label="{0}">{1}</textarea>)"
                     R"(<button type="button" data-copy="{0}" hidden>Copy as {0}</button></div>)",
                     language, html_text(post));
}

}  // namespace

std::string as_page(const WriteUp& text, const Chronicle& chronicle, std::string_view markdown,
                    std::string_view bbcode) {
  std::string story;
  for (const std::string& paragraph : text.story) story += element("p", paragraph);
  const std::string& round_word = chronicle.board.round_word;
  return fmt::format(
      page, fmt::arg("title", html_text(text.title)), fmt::arg("subtitle", html_text(text.subtitle)),
      fmt::arg("blurb", html_text(text.blurb)), fmt::arg("map_style", map_style()),
      fmt::arg("style", data_files().at("report/page.css")), fmt::arg("script", data_files().at("report/tools.js")),
      fmt::arg("forces", html_sides(text.forces, chronicle)), fmt::arg("common_aims", element("p", text.common_aims)),
      fmt::arg("story", story), fmt::arg("rounds_heading", html_text(capitalised(round_word) + " by " + round_word)),
      fmt::arg("rounds", html_rounds(text, chronicle)), fmt::arg("result_heading", text.result_heading),
      fmt::arg("verdict", html_text(text.verdict)), fmt::arg("scores", html_sides(text.scores, chronicle)),
      fmt::arg("posts", html_post("Markdown", markdown) + html_post("BBCode", bbcode)));
}

}  // namespace grapeshot::report
