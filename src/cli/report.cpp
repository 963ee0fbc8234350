#include <algorithm>

#include "base/text.hpp"
#include "cli/files.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "report/battle_report.hpp"

namespace grapeshot::cli {

Result<> run(const BattleReportArguments& arguments) {
  constexpr auto formats = std::to_array<std::string_view>({"html", "markdown", "bbcode"});
  const std::string format =
      arguments.format.value_or(arguments.out && !arguments.out->ends_with(".md") ? "html" : "markdown");
  if (std::ranges::count(formats, format) == 0) {
    return refuse(Problem{.message = unknown_name("format", format, formats), .field = "--format"});
  }
  if (auto writable = check_output(arguments.out, {arguments.file}); !writable) return writable;
  auto game = open_game_file(arguments.file);
  if (!game) return refuse(game.error());
  const auto* match = std::get_if<Match>(&*game);
  const auto report =
      battle_report(match != nullptr ? report_source(*match) : ReportSource{std::get<OpenRecording>(*game).recording});
  if (!report) return refuse(in_file(report.error(), arguments.file));
  const std::string& post = format == "bbcode" ? report->bbcode : report->markdown;
  const std::string& text = format == "html" ? report->html : post;
  if (arguments.out) {
    replace_file(*arguments.out, text);
  } else {
    for (const std::string_view line : split(std::string_view{text}.substr(0, text.size() - 1), '\n')) print_line(line);
  }
  return {};
}

}  // namespace grapeshot::cli
