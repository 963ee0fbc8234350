#include <fmt/format.h>

#include <algorithm>

#include "catalog/catalog.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "handouts/forces.hpp"

namespace grapeshot::cli {
namespace {

/// Figures of one group that differ in nothing.
struct Troops {
  int count = 1;
  std::string name;
  std::string detail;
};
GRAPESHOT_FIELDS(Troops, count, name, detail)

struct ShownGroup {
  std::string name;
  std::vector<Troops> troops;
};
GRAPESHOT_FIELDS(ShownGroup, name, troops)

struct ShownSide {
  std::string name;
  int figures = 0;
  std::vector<std::string> objectives;
  std::vector<ShownGroup> groups;
  std::optional<std::string> team;
};
GRAPESHOT_FIELDS(ShownSide, name, figures, objectives, groups, team)

struct Shown {
  std::string name;
  std::string game;
  std::string title;
  std::string blurb;
  Length width, depth;
  int rounds = 0;
  std::vector<ShownSide> sides;
  std::vector<OptionLook> options;
  std::vector<EventLook> events;
  std::vector<StuntLook> stunts;
};
GRAPESHOT_FIELDS(Shown, name, game, title, blurb, width, depth, rounds, sides, options, events, stunts)

std::vector<Troops> troops_of(const Scene& scene, GroupId group) {
  std::vector<Troops> troops;
  for (const FigureLook& figure : scene.figures) {
    if (figure.group != group) continue;
    const std::string kind = handouts::name_and_number(figure.name).first;
    const auto alike = std::ranges::find_if(troops, [&](const Troops& some) {
      return (some.name == kind || handouts::name_and_number(some.name).first == kind) && some.detail == figure.detail;
    });
    if (alike == troops.end()) {
      troops.push_back({.name = figure.name, .detail = figure.detail});
    } else {
      alike->name = kind;
      ++alike->count;
    }
  }
  return troops;
}

Shown describe(const Scenario& scenario) {
  const Board& board = scenario.board();
  const Scene scene = scenario.set_up()->with_reserves()->scene();
  Shown shown{.name = board.scenario,
              .game = board.game,
              .title = board.title,
              .blurb = board.blurb,
              .width = board.table.width,
              .depth = board.table.depth,
              .rounds = scene.rounds,
              .options = options_of(scenario),
              .events = scenario.events(),
              .stunts = scene.stunts};
  for (const SideLook& side : board.sides) {
    shown.sides.push_back({.name = side.name, .figures = side.figures, .objectives = side.aims, .team = side.team});
  }
  // The board leaves out private aims, but whoever reads the scenario may know them.
  for (std::size_t side = 0; side < shown.sides.size(); ++side) {
    for (const ScoreLine& line : scene.scores[side].lines) {
      if (!line.most || !board.sides[side].aims.empty()) continue;
      shown.sides[side].objectives.push_back(fmt::format("{}: {}.", line.label, counted(*line.most, "point")));
    }
  }
  for (const Briefing& briefing : scene.briefings) {
    for (const std::string& aim : briefing.aims)
      shown.sides[briefing.side.index()].objectives.push_back("In secret: " + aim);
  }
  for (const GroupLook& group : scene.groups) {
    if (group.side.index() >= shown.sides.size()) continue;  // No seat plays it.
    shown.sides[group.side.index()].groups.push_back({.name = group.name, .troops = troops_of(scene, group.id)});
  }
  return shown;
}

void print_side(const ShownSide& side) {
  print_line();
  print_line(
      fmt::format("{}{}: {}", side.name, side.team ? ", of " + *side.team : "", counted(side.figures, "figure")));
  for (const std::string& objective : side.objectives) print_line("  * " + objective);
  std::vector<Row> rows;
  for (const ShownGroup& group : side.groups) {
    for (const Troops& some : group.troops) {
      const bool first = &some == group.troops.data();
      rows.push_back({first ? group.name : "", std::to_string(some.count), some.name, some.detail});
    }
  }
  print_table("<><<", rows);
}

void print_shown(const Shown& shown, std::string_view round_word) {
  print_line(fmt::format("{} ({}, a game of {})", shown.title, shown.name, shown.game));
  if (!shown.blurb.empty()) print_line(shown.blurb);
  print_line(fmt::format("A table {} by {}, for at most {}.", to_words(shown.width), to_words(shown.depth),
                         counted(shown.rounds, round_word)));
  for (const ShownSide& side : shown.sides) print_side(side);

  print_line();
  for (const EventLook& event : shown.events) print_line(fmt::format("Event “{}”. {}", event.name, event.text));
  for (const StuntLook& stunt : shown.stunts) print_line(fmt::format("Stunt “{}”. {}", stunt.name, stunt.text));
  if (!shown.events.empty() || !shown.stunts.empty()) print_line();
  print_line("Options, which --set changes:");
  std::vector<Row> rows;
  rows.reserve(shown.options.size());
  for (const OptionLook& option : shown.options) {
    rows.push_back(
        {option.name + "=" + option.value, fmt::format("{} ({})", option.label, fmt::join(option.choices, ", "))});
  }
  print_table("<<", rows);
}

}  // namespace

Result<> run(const ShowArguments& arguments) {
  const auto scenario = open_scenario(arguments.scenario);
  if (!scenario) return refuse(scenario.error());
  const Shown shown = describe(**scenario);
  if (arguments.json) {
    print_document(to_value(shown));
  } else {
    print_shown(shown, (*scenario)->board().round_word);
  }
  return {};
}

}  // namespace grapeshot::cli
