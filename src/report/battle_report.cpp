#include "report/battle_report.hpp"

#include "match/luck.hpp"
#include "report/forum_text.hpp"
#include "report/page.hpp"
#include "saves/download.hpp"

namespace grapeshot {

ReportSource report_source(const Match& match) {
  ReportSource source{.recording = record_for(Viewpoint{}, match), .outcome = match.outcome()};
  if (source.outcome) source.luck = luck_of(match.entries(), match.players().size());
  return source;
}

Result<BattleReport> battle_report(const ReportSource& source) {
  using namespace report;
  const auto chronicle = read_chronicle(source.recording);
  if (!chronicle) return refuse(chronicle.error());
  const WriteUp text = write_up(source, *chronicle);
  BattleReport made{.name = file_stem(chronicle->board.scenario) + "-report.html",
                    .title = text.title,
                    .markdown = as_markdown(text),
                    .bbcode = as_bbcode(text)};
  made.html = as_page(text, *chronicle, made.markdown, made.bbcode);
  return made;
}

}  // namespace grapeshot
