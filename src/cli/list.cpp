#include "base/codec.hpp"
#include "catalog/catalog.hpp"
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

void print_listing(const std::vector<Listed>& scenarios) {
  std::vector<Row> rows{{"scenario", "game", "seats", "figures", "title"}};
  for (const Listed& one : scenarios) {
    rows.push_back({one.name, one.game, std::to_string(one.seats), std::to_string(one.figures), one.title});
  }
  print_table("<<>><", rows);
}

}  // namespace

Result<> run(const ListArguments& arguments) {
  std::vector<Listed> scenarios;
  for (const std::string_view name : shipped_scenario_names()) {
    const auto scenario = load_shipped_scenario(name);
    if (!scenario) return refuse(scenario.error());
    const Board& board = (*scenario)->board();
    scenarios.push_back({.name = std::string{name},
                         .game = board.game,
                         .seats = static_cast<int>(board.sides.size()),
                         .figures = figures_in(board),
                         .title = board.title});
  }
  if (arguments.json) {
    print_document(Value{Value::Object{{"scenarios", to_value(scenarios)}, {"campaigns", Value{Value::List{}}}}});
  } else {
    print_listing(scenarios);
  }
  return {};
}

}  // namespace grapeshot::cli
