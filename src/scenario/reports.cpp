#include "scenario/reports.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scenario/stunts.hpp"

namespace grapeshot {
namespace {

void add_stunts(const Position& now, const FigureIds& free, std::vector<ReportForm>& forms) {
  for (const Offer& offer : stunt_offers(now, free)) {
    const auto named = std::ranges::find(now.setup.stunts, offer.choice, &StuntSetup::name);
    const auto stunt = static_cast<std::size_t>(named - now.setup.stunts.begin());
    const auto read = [now, stunt, able = offer.figures](Form& form) {
      const std::string label = fmt::format("Who, in {}, in place of a move?", now.setup.stunts[stunt].area);
      const TryStunt attempt{stunt, form.one_of<FigureId>("who", label, now.picks_of(able))};
      form.describe([&] { return preview_of(now, attempt, {}); });
      return attempt;
    };
    forms.push_back(
        {{.verb = offer.verb, .choice = offer.choice, .label = offer.label, .hint = offer.hint, .clause = "T29"},
         read});
  }
}

void add_exits(const Position& now, SideId side, std::vector<ReportForm>& forms) {
  const FigureIds own = now.census.those_that([&](const CountedFigure& figure) {
    return figure.side == side && figure.is_on_table() && figure.on_strength && figure.obeys;
  });
  for (std::size_t o = 0; o < now.setup.objectives.size() && !own.empty(); ++o) {
    const Objective& exit = now.setup.objectives[o];
    if (exit.kind != ObjectiveKind::exit || !now.setup.has(side, exit)) continue;
    const auto read = [o, picks = now.picks_of(own), label = fmt::format("Who has reached {}?", destination_of(exit))](
                          Form& form) { return Leave{o, form.some_of<FigureId>("who", label, picks, at_least_one)}; };
    forms.push_back({{.verb = table_verb::leave,
                      .choice = std::to_string(o),
                      .label = label_of(exit),
                      .hint = aim_of(exit),
                      .clause = "T27"},
                     read});
  }
}

}  // namespace

std::vector<ReportForm> report_forms(const Position& now, SideId side, const FigureIds& free) {
  std::vector<ReportForm> forms;
  add_stunts(now, free, forms);
  add_exits(now, side, forms);
  if (now.setup.lineup.needs_reports) {
    forms.push_back({{.verb = table_verb::report,
                      .label = "Check for events",
                      .hint = "Say which areas figures have entered or taken. This is also asked as each round begins.",
                      .clause = "T28"}});
  }
  return forms;
}

}  // namespace grapeshot
