#include "base/codec.hpp"
#include "base/text.hpp"
#include "catalog/campaign_survey.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot::cli {
namespace {

struct Listed {
  std::string name;
  std::string game;
  int seats = 0;
  int figures = 0;
  std::string title;
};
GRAPESHOT_FIELDS(Listed, name, game, seats, figures, title)

struct ListedCampaign {
  std::string name;
  std::string game;
  std::string title;
  std::vector<std::string> scenarios;
};
GRAPESHOT_FIELDS(ListedCampaign, name, game, title, scenarios)

void print_listing(const std::vector<Listed>& scenarios, const std::vector<Listed>& lessons,
                   const std::vector<ListedCampaign>& campaigns) {
  std::vector<Row> rows;
  const auto add_rows = [&](const char* heading, const std::vector<Listed>& all) {
    rows.push_back({heading, "game", "seats", "figures", "title"});
    for (const Listed& one : all) {
      rows.push_back({one.name, one.game, std::to_string(one.seats), std::to_string(one.figures), one.title});
    }
  };
  add_rows("scenario", scenarios);
  rows.push_back({"", "", "", "", ""});
  add_rows("lesson", lessons);
  print_table("<<>><", rows);
  if (campaigns.empty()) return;
  rows = {{"", "", ""}, {"campaign", "game", "scenarios"}};
  for (const ListedCampaign& one : campaigns) rows.push_back({one.name, one.game, listed(one.scenarios)});
  print_table("<<<", rows);
}

}  // namespace

Result<> run(const ListArguments& arguments) {
  std::vector<Listed> scenarios;
  std::vector<Listed> lessons;
  for (const std::string_view name : shipped_scenario_names()) {
    const auto scenario = load_shipped_scenario(name);
    if (!scenario) return refuse(scenario.error());
    const Board& board = (*scenario)->board();
    const bool is_a_lesson = find_rule_set(board.game).value()->lesson == name;
    (is_a_lesson ? lessons : scenarios)
        .push_back({.name = std::string{name},
                    .game = board.game,
                    .seats = static_cast<int>(board.sides.size()),
                    .figures = figures_in(board),
                    .title = board.title});
  }
  std::vector<ListedCampaign> campaigns;
  for (const RuleSet& game : rule_sets()) {
    for (const Campaign& campaign : campaigns_of(game)) {
      campaigns.push_back({campaign.name, std::string{game.name}, campaign.title, campaign.scenarios});
    }
  }
  if (arguments.json) {
    print_document(Value{Value::Object{
        {"scenarios", to_value(scenarios)}, {"lessons", to_value(lessons)}, {"campaigns", to_value(campaigns)}}});
  } else {
    print_listing(scenarios, lessons, campaigns);
  }
  return {};
}

}  // namespace grapeshot::cli
