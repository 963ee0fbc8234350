#include "games/muskets/scenario_file.hpp"

#include <fmt/core.h>

#include <map>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "table/angle.hpp"

namespace grapeshot::muskets {
namespace {

constexpr int most_boats = 20;
constexpr int most_in_a_row = 60;
constexpr int most_figures = 400;

void check_squad(Checks& checks, const std::string& field, const SquadSetup& squad, const ScenarioFile& file) {
  checks.known(field + ".side", "side", squad.side, names_of(file.sides));
  checks.that(squad.at.has_value() != squad.boat.has_value(), field, R"(a squad needs either "at" or "boat")");
  checks.that(!squad.figures.empty(), field + ".figures", "a squad needs at least one figure");
  for (std::size_t i = 0; i < squad.figures.size(); ++i) {
    const FigureSetup& row = squad.figures[i];
    const std::string row_field = fmt::format("{}.figures[{}]", field, i);
    checks.that(!row.name.empty(), row_field + ".name", "a name cannot be empty");
    checks.between(row_field + ".count", row.count, 1, most_in_a_row);
    checks.that(!squad.boat || !row.mounted, row_field + ".mounted", "a horse cannot go in a boat");
    checks.that(!squad.boat || !row.at, row_field + ".at", "a figure in a boat is given a place there; remove this");
  }
  if (!squad.boat) return;
  checks.known(field + ".boat", "boat", *squad.boat, names_of(file.boats));
  for (const BoatSetup& boat : file.boats) {
    checks.that(boat.name != squad.boat || boat.side == squad.side, field + ".boat",
                "that boat belongs to the other side");
  }
}

Result<> check_forces(const ScenarioFile& file) {
  Checks checks;
  checks.that(file.sides.size() == 2, "sides", "this game is for two sides");
  checks.that(file.boats.size() <= most_boats, "boats", fmt::format("there can be {} at most", most_boats));
  checks.all_differ("boats", names_of(file.boats));
  checks.all_differ("squads", names_of(file.squads));
  for (std::size_t i = 0; i < file.boats.size(); ++i) {
    checks.known(fmt::format("boats[{}].side", i), "side", file.boats[i].side, names_of(file.sides));
    checks.between(fmt::format("boats[{}].heading", i), file.boats[i].heading, 0, full_turn - 1);
  }
  std::int64_t figures = 0;
  for (std::size_t i = 0; i < file.squads.size(); ++i) {
    check_squad(checks, fmt::format("squads[{}]", i), file.squads[i], file);
    for (const FigureSetup& row : file.squads[i].figures) figures += row.count;
  }
  checks.that(figures <= most_figures, "squads", fmt::format("there can be {} figures at most", most_figures));
  for (std::size_t i = 0; i < file.sides.size(); ++i) {
    checks.that(std::ranges::count(file.squads, file.sides[i].name, &SquadSetup::side) > 0, fmt::format("sides[{}]", i),
                fmt::format(R"(no squad has side = "{}"; add one)", file.sides[i].name));
  }
  return checks.result();
}

}  // namespace

Result<ScenarioFile> read_scenario(const Value& document) {
  auto file = from_value<ScenarioFile>(document);
  if (!file) return file;
  const auto checked = check_forces(*file).and_then([&] { return check(file->tables); }).and_then([&] {
    const std::vector<std::string> names = figure_names(*file);
    return check(*file, {{names.begin(), names.end()}, names_of(file->boats)});
  });
  if (!checked) return refuse(checked.error());
  return file;
}

std::vector<std::string> figure_names(const ScenarioFile& file) {
  std::vector<std::string> names;
  std::map<std::string, int> sharing;
  for (const SquadSetup& squad : file.squads) {
    for (const FigureSetup& row : squad.figures) {
      names.insert(names.end(), row.count, row.name);
      sharing[row.name] += row.count;
    }
  }
  std::map<std::string, int> numbered;
  for (std::string& name : names) {
    if (sharing[name] > 1) name = fmt::format("{} {}", name, ++numbered[name]);
  }
  return names;
}

}  // namespace grapeshot::muskets
